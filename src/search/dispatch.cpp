#include <cstdlib>
#include <utility>

#include "search/cpu.hpp"
#include "search/engine.hpp"

namespace nonet::search {
namespace {

const Engine& pick_engine() {
  const std::vector<const Engine*> engines = usable_engines();
  if (const char* forced = std::getenv("NONET_TARGET")) {
    for (const Engine* candidate : engines) {
      if (candidate->target == forced) return *candidate;
    }
  }
  return *engines.front();
}

}  // namespace

std::vector<const Engine*> usable_engines() {
  std::vector<const Engine*> engines;
#ifdef __x86_64__
  const Cpu cpu = identify_cpu();
  if (cpu.avx512) engines = {&kAvx512WideEngine, &kAvx512Engine};
  if (cpu.avx512 && !cpu.wide_pays) std::swap(engines[0], engines[1]);
  if (cpu.avx2) engines.push_back(&kAvx2Engine);
#endif
  engines.push_back(&kBaselineEngine);
  return engines;
}

const Engine& engine() {
  static const Engine& picked = pick_engine();
  return picked;
}

}  // namespace nonet::search

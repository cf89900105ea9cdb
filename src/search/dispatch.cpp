#include <cstdlib>
#include <utility>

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
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
        __builtin_cpu_supports("avx512dq")) {
      engines = {&kAvx512WideEngine, &kAvx512Engine};
      // Zen 5, known by this feature, is AMD's first with vector units of the full width.
      if (__builtin_cpu_is("amd") && !__builtin_cpu_supports("avx512vp2intersect"))
        std::swap(engines[0], engines[1]);
    }
    engines.push_back(&kAvx2Engine);
  }
#endif
  engines.push_back(&kBaselineEngine);
  return engines;
}

const Engine& engine() {
  static const Engine& picked = pick_engine();
  return picked;
}

}  // namespace nonet::search

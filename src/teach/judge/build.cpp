#include "teach/judge/build.hpp"

#include <fmt/format.h>

namespace nonet::judge {
namespace {

std::string why_it_failed(const Run& run, const Limits& limits) {
  constexpr std::string_view kStopped = "the compiler ran away, and was stopped";
  if (run.flooded()) return fmt::format("{} after {} KB of output", kStopped, kMostOutput >> 10);
  switch (run.usage.breach) {
    case Breach::time: return fmt::format("{} after {:g} s", kStopped, limits.seconds);
    case Breach::memory: return fmt::format("{} at {} MB of memory", kStopped, limits.bytes >> 20);
    case Breach::processes: return fmt::format("{} at {} processes", kStopped, kMostProcesses);
    case Breach::none: break;
  }
  if (run.usage.signal != 0) return fmt::format("the compiler crashed ({})", run.signal_name);
  return run.usage.exit_status == 0 ? "" : "it does not compile";
}

// Warnings must not push the first error out of sight.
std::string from_first_error(const std::string& messages) {
  const std::size_t error = messages.find("error:");
  if (error == messages.npos || messages.find("warning:") > error) return messages;
  return messages.substr(messages.rfind('\n', error) + 1);
}

}  // namespace

Build review_build(const Run& run, const Limits& limits) {
  return {why_it_failed(run, limits), from_first_error(run.errors), run.line};
}

}  // namespace nonet::judge

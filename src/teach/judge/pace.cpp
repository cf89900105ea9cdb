#include "teach/judge/pace.hpp"

#include <algorithm>

namespace nonet::judge {

std::vector<Timing> project_pace(std::span<const Result> results, Suite& suite, double limit) {
  const Test& failed = results.back().test;
  const auto passes = results.first(results.size() - 1);
  std::vector<Timing> pace;
  std::uint64_t record = 0;
  double start_up = limit;
  for (const auto& [test, trial] : passes) {
    if (test.calls > record && test.on_ladder == failed.on_ladder) {
      pace.push_back({test, trial.seconds()});
    }
    record = std::max(record, test.calls);
    start_up = std::min(start_up, trial.seconds());
  }
  pace.push_back({failed, limit, Timing::Kind::over});

  // The straight line through the costliest pass, but steep enough for `failed` to reach the limit.
  const auto slope = [&](const Test& test, double seconds) {
    return (seconds - start_up) / static_cast<double>(test.calls);
  };
  const auto& [last, trial] = passes.back();
  const bool telling = last.on_ladder && trial.seconds() > 2 * start_up;
  const double per_call =
      std::max(telling ? slope(last, trial.seconds()) : 0, slope(failed, limit));
  for (int index = std::ssize(results); failed.on_ladder && index < suite.size(); ++index) {
    const double seconds = start_up + per_call * static_cast<double>(suite[index].calls);
    pace.push_back({suite[index], seconds, Timing::Kind::projected});
  }
  return pace;
}

}  // namespace nonet::judge

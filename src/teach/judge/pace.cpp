#include "teach/judge/pace.hpp"

#include <algorithm>

namespace nonet::judge {

std::optional<Pace> project_pace(std::span<const Result> results, std::size_t index, Suite& suite,
                                 double limit) {
  const Test& failed = results[index].test;
  Pace pace = {limit};
  std::uint64_t record = 0;
  double start_up = limit;
  for (const auto& [test, trial] : results.first(index)) {
    if (!trial.passed() || test.calls >= failed.calls) continue;
    if (test.calls > record) pace.timings.push_back({test, trial.seconds()});
    record = std::max(record, test.calls);
    start_up = std::min(start_up, trial.seconds());
  }
  if (pace.timings.empty()) return std::nullopt;
  if (!failed.on_ladder) {
    pace.timings.push_back({failed, limit, Timing::Kind::over});
    return pace;
  }

  // The straight line through the costliest pass, but steep enough for `failed` to reach the limit.
  const auto slope = [&](const Test& test, double seconds) {
    return (seconds - start_up) / static_cast<double>(test.calls);
  };
  const Timing last = pace.timings.back();
  const double seen = last.seconds > 2 * start_up ? slope(last.test, last.seconds) : 0;
  const double least = slope(failed, limit);
  const bool foretold = seen > 0.8 * least;  // A near miss is within the noise of timing.
  if (last.test.on_ladder) {
    std::erase_if(pace.timings, [](const Timing& timing) { return !timing.test.on_ladder; });
  }
  for (int above = index; above < suite.size() && suite[above].on_ladder; ++above) {
    const auto calls = static_cast<double>(suite[above].calls);
    pace.timings.push_back({suite[above], start_up + std::max(seen, least) * calls,
                            foretold ? Timing::Kind::projected : Timing::Kind::over});
  }
  return pace;
}

}  // namespace nonet::judge

#include "search/large_count.hpp"

#include <atomic>

namespace nonet::search {
namespace {

constexpr double kNanosecondsToVisit = 60;

// Before the sum is begun, visiting gets this part of its time, in case the solutions are few.
constexpr std::uint64_t kPartForVisiting = 32;

LargeCount widen(Count count) { return {BigCount(count.solutions), count.limit_reached}; }

}  // namespace

LargeCount count_large(const Marks& puzzle, std::uint64_t limit,
                       const std::function<Count(std::uint64_t limit)>& visit,
                       const bands::Workers& workers) {
  const auto is_within = [&](std::uint64_t most) { return limit != 0 && limit <= most; };
  if (is_within(kDefaultCountLimit)) return widen(visit(limit));

  const bands::Plan plan = bands::plan_count(puzzle);
  const auto visits_in_same_time =
      static_cast<std::uint64_t>(plan.nanoseconds / kNanosecondsToVisit);
  if (is_within(visits_in_same_time)) return widen(visit(limit));
  if (const std::uint64_t trial = visits_in_same_time / kPartForVisiting; trial > kLargeCount) {
    if (const Count found = visit(trial); found.solutions < trial) return widen(found);
  }

  std::atomic<bool> stopped = false;
  const auto watch = [&](const bands::Progress& progress) {
    if (is_within(progress.solutions.saturated()) || !workers.watch(progress)) stopped = true;
    return !stopped;
  };
  const BigCount total = bands::sum_deals(plan, {workers.share, watch});
  return is_within(total.saturated()) ? widen({limit, true}) : LargeCount{total, stopped};
}

}  // namespace nonet::search

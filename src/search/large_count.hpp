// Counting many solutions, by whichever is quicker: visiting them, or the sum over deals.
#pragma once

#include <cstdint>
#include <functional>

#include <nonet/solve.hpp>

#include "search/bands/sum.hpp"

namespace nonet::search {

// Visiting so many takes about as long as planning the sum.
inline constexpr std::uint64_t kLargeCount = 1 << 16;

struct LargeCount {
  BigCount solutions;
  bool limit_reached = false;
};

// As `count`, but it always visits.
Count count_by_visiting(const Marks& puzzle, std::uint64_t limit, const CountWatcher& watcher);

// For a puzzle with at least `kLargeCount` solutions. `visit` counts them up to the limit that it
// is given, which is never 0. Here, 0 is no limit.
LargeCount count_large(const Marks& puzzle, std::uint64_t limit,
                       const std::function<Count(std::uint64_t limit)>& visit,
                       const bands::Workers& workers);

}  // namespace nonet::search

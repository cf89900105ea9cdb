// Puzzles with one solution that cost row-by-row backtracking a chosen number of calls.
#pragma once

#include <cstdint>

#include <nonet/grid.hpp>

#include "grid/random.hpp"

namespace nonet::judge {

// Up to here calls are counted. Beyond, that would take too long, and they are estimated.
inline constexpr std::uint64_t kMostCountedCalls = 4'000'000;

struct Rung {
  Grid puzzle;
  std::uint64_t calls = 0;  // Of the `tables` method.
  bool estimated = false;
};

// Costs 97% to 100% of `calls`, and at most twice that if the digits are tried in another order.
Rung make_rung(std::uint64_t calls, Random& random);

// The costliest puzzle that a short search finds, which costs at least `calls`.
Rung make_worst_rung(std::uint64_t calls, Random& random);

}  // namespace nonet::judge

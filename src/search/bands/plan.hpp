// Counting without visiting.
//
// Bands affect each other only through the digits that their columns hold. So the count is a sum,
// over a deal for each stack, of the product of the ways in which each band can then fill its rows.
// Felgenhauer and Jarvis counted the empty grid from the same observation.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <nonet/grid.hpp>

#include "search/bands/stack.hpp"
#include "search/bands/strip.hpp"

namespace nonet::search::bands {

// The stacks by their parts in the sum: one is the outer loop, one lies across the lanes of a
// vector, and one is the inner loop. Only the outer one's deals have weights.
struct Plan {
  Stack outer;
  Stack across;
  Stack inner;
  std::vector<std::uint32_t> factors;  // By which symmetries have divided the sum.
  double nanoseconds = 0;              // Roughly, on one thread.
};

// The cheapest plan, by bands or by stacks.
Plan plan_count(const Marks& puzzle);

constexpr std::size_t strips_for(std::size_t numbers) { return (numbers + kStrip - 1) / kStrip; }

}  // namespace nonet::search::bands

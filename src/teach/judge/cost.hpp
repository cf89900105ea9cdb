// What a puzzle with one solution costs the `tables` method, under every relabelling at once.
//
// The search makes one call for each blank on its way to the solution, and one at the end. All its
// other calls are detours: at a cell whose right digit is 7 it first explores, to the bitter end,
// each smaller digit that fits. Relabelling the digits changes the size of no detour, only which
// of them come before the right digit. So one measurement prices all 9! relabellings.
#pragma once

#include <array>
#include <cstdint>

#include <nonet/grid.hpp>

#include "grid/random.hpp"

namespace nonet::judge {

// What each digit becomes. A blank stays blank.
using Labels = std::array<std::uint8_t, 10>;
inline constexpr Labels kSameLabels = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
inline constexpr Labels kReversedLabels = {0, 9, 8, 7, 6, 5, 4, 3, 2, 1};

Grid relabelled(Grid grid, const Labels& labels);

struct Cost {
  // The calls of the search, if the digits were so relabelled.
  [[nodiscard]] std::uint64_t calls(const Labels& labels) const;
  // The calls of a search that takes every detour, which no order of trying digits exceeds.
  [[nodiscard]] std::uint64_t whole_tree() const;

  std::uint64_t direct = 1;
  std::array<std::array<std::uint64_t, 10>, 10> detours{};  // By right digit, then by wrong digit.
};

// Exact, by walking every detour.
Cost measure_cost(const Grid& puzzle, const Grid& solution);

// From `dives` random walks down each detour, however large it is: Knuth's estimate of a tree.
Cost estimate_cost(const Grid& puzzle, const Grid& solution, int dives, Random& random);

}  // namespace nonet::judge

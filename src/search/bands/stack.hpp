// The ways to deal a stack's digits to its columns.
//
// A band cares for a box's split into columns only through the splits into rows that it allows.
// Those that allow the same are of one *kind*: with only givens, a box has at most 280.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <nonet/grid.hpp>

#include "search/bands/splits.hpp"

namespace nonet::search::bands {

// For each kind of a box, the splits into rows that it allows.
using Kinds = std::vector<std::vector<Split>>;

struct Deal {
  std::array<std::uint16_t, 3> kinds;  // Of the box in each band.
  std::uint32_t weight;                // How many ways to fill the columns it stands for.
};

struct Stack {
  std::array<Kinds, 3> boxes;
  std::vector<Deal> deals;
  // The same with one deal for all that differ only in digits which the puzzle treats alike.
  std::vector<Deal> distinct;
};

Stack deal_stack(const Marks& puzzle, int stack);

}  // namespace nonet::search::bands

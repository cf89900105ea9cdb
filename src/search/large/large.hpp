// Grids of any side up to 25 whose only rules are houses.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace nonet::search {

struct Latin {
  int side = 0;
  // Each has `side` cells, and holds every digit once.
  std::span<const std::vector<int>> houses;
  // For each cell, row by row. Bit 0 stands for the digit 1.
  std::span<const std::uint32_t> candidates;
};

// Is given each solution, as a digit from 1 for each cell. False ends the search.
using VisitDigits = std::function<bool(std::span<const std::uint8_t>)>;
// Is told now and then how many guesses were made since it was last called. False ends the search.
using SpendGuesses = std::function<bool(std::uint64_t)>;

// Each visits every solution once, in no fixed order, and returns false if it was ended early.

// Clause learning: slow for each guess, but it does not fail twice for the same reason.
bool search_by_learning(const Latin& puzzle, const VisitDigits& visit, const SpendGuesses& spend);

// The fastest way for rows, columns and boxes of `box_rows` by side / `box_rows` cells.
bool search_boxed(const Latin& puzzle, int box_rows, const VisitDigits& visit,
                  const SpendGuesses& spend);

}  // namespace nonet::search

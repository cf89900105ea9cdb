// Puzzles made to probe one thing each. All have a solution, and depend on the seed alone.
#pragma once

#include <cstdint>
#include <vector>

#include <nonet/grid.hpp>

#include "grid/random.hpp"

namespace nonet::judge {

// What a puzzle asks of a solver.
int count_blanks(const Grid& puzzle);
std::vector<int> blanks_of(const Grid& puzzle);
std::uint64_t calls_of(const Grid& puzzle);  // Of the `tables` method.
bool takes_wrong_turn(const Grid& puzzle);
bool takes_long_search(const Grid& puzzle);
bool yields_to_singles(const Grid& puzzle);
bool is_unique(const Grid& puzzle);

Grid with_digit(Grid grid, int cell, int digit);
Grid transposed(const Grid& grid);
std::vector<int> shuffled_cells(Random& random);

// Blanks each of `cells` in turn, unless the puzzle would then not be `wanted`.
template <class Wanted>
Grid dig(Grid puzzle, const std::vector<int>& cells, Wanted wanted) {
  for (const int cell : cells) {
    const Grid sparser = with_digit(puzzle, cell, 0);
    if (puzzle[cell] != 0 && wanted(sparser)) puzzle = sparser;
  }
  return puzzle;
}

// The example in the statement of Baekjoon 2580.
Grid sample();
// From Wikipedia. Its first row is blank and comes out as 987654321, the last to be tried.
Grid well_known_worst();
inline constexpr std::uint64_t kWellKnownCalls = 69'175'317;

Grid full_grid(Random& random);
Grid one_blank(Random& random, int cell, int digit);
// Read row by row, each blank has one digit left when its turn comes.
Grid singles_in_order(Random& random);
Grid singles_in_passes(Random& random);
Grid no_lone_blank(Random& random);
Grid needs_guess(Random& random);
Grid needs_deep_backtracking(Random& random);
// Four blanks and two solutions: no cell is forced, yet every guess is right.
Grid two_solutions(Random& random);
Grid many_solutions(Random& random);
// From one blank to as many as there can be.
Grid any_puzzle(Random& random, bool unique);
// Givens in exactly the cells for which `is_given` holds.
Grid with_givens_at(Random& random, bool (*is_given)(int cell));

}  // namespace nonet::judge

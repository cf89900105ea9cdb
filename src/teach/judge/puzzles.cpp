#include "teach/judge/puzzles.hpp"

#include <algorithm>
#include <numeric>
#include <string_view>

#include <nonet/solve.hpp>

#include "grid/houses.hpp"
#include "grid/transform.hpp"
#include "teach/judge/cost.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::judge {
namespace {

using textbook::attempt;
using textbook::Ending;

// These puzzles probe what a program does, not how fast: all cost less than the ladder's foot.
constexpr std::uint64_t kMostCalls = 2500;
// And no other common order of cells or digits may be punished for bad luck.
constexpr std::uint64_t kMostCallsInOtherOrders = 50'000;
constexpr std::uint64_t kLongSearch = 1500;

Grid from_digits(std::string_view digits) {
  Grid grid;
  for (int cell = 0; cell < kCells; ++cell) grid[cell] = digits[cell] - '0';
  return grid;
}

bool solved_within(const Grid& puzzle, std::uint64_t calls) {
  return attempt(textbook::tables, puzzle, calls).ending == Ending::solved;
}

bool is_cheap(const Grid& puzzle) {
  Grid backwards = puzzle;
  std::ranges::reverse(backwards.cells);
  const auto cheap_both_ways = [](const Grid& grid) {
    return solved_within(grid, kMostCallsInOtherOrders) &&
           solved_within(relabelled(grid, kReversedLabels), kMostCallsInOtherOrders);
  };
  return solved_within(puzzle, kMostCalls) &&
         std::ranges::all_of(std::array{puzzle, backwards, transposed(puzzle)}, cheap_both_ways);
}

// Calls `make` until it gives a cheap puzzle that is `wanted`.
template <class Make, class Wanted>
Grid first_cheap(Make make, Wanted wanted) {
  while (true) {
    const Grid puzzle = make();
    if (is_cheap(puzzle) && wanted(puzzle)) return puzzle;
  }
}

// Digs a random grid, up to `blanks` blanks, as long as the puzzle is `wanted`.
template <class Wanted>
Grid dig_at_random(Random& random, int blanks, Wanted wanted) {
  const Grid solution = full_grid(random);
  return dig(solution, shuffled_cells(random),
             [&](const Grid& puzzle) { return count_blanks(puzzle) <= blanks && wanted(puzzle); });
}

bool has_lone_blank(const Grid& puzzle) {
  return std::ranges::any_of(kHouseCells, [&](const auto& cells) {
    return std::ranges::count_if(cells, [&](int cell) { return puzzle[cell] == 0; }) == 1;
  });
}

bool is_forced_in_order(const Grid& puzzle) {
  return attempt(textbook::singles, puzzle, 1).ending == Ending::solved;
}

// Whether some digit has only one place left in some house. If so, it is put there.
bool place_hidden_single(textbook::Board& board) {
  for (const auto& cells : kHouseCells) {
    std::array<DigitSet, 9> digits;
    DigitSet once;
    DigitSet twice;
    for (int i = 0; i < 9; ++i) {
      if (board.grid[cells[i]] == 0) digits[i] = list_candidates(board, cells[i]);
      twice |= once & digits[i];
      once |= digits[i];
    }
    for (int i = 0; i < 9; ++i) {
      if ((digits[i] - twice).empty()) continue;
      board.grid[cells[i]] = (digits[i] - twice).lowest();
      return true;
    }
  }
  return false;
}

bool resists_all_singles(const Grid& puzzle) {
  textbook::Board board(puzzle, textbook::kNoBudget);
  while (textbook::singles(board) == Ending::stalled) {
    if (!place_hidden_single(board)) return true;
  }
  return false;
}

}  // namespace

int count_blanks(const Grid& puzzle) { return kCells - puzzle.givens(); }

std::vector<int> blanks_of(const Grid& puzzle) { return textbook::Board(puzzle, 0).blanks; }

std::uint64_t calls_of(const Grid& puzzle) { return attempt(textbook::tables, puzzle).board.calls; }

bool takes_wrong_turn(const Grid& puzzle) {
  return !solved_within(puzzle, count_blanks(puzzle) + 1);
}

bool takes_long_search(const Grid& puzzle) { return !solved_within(puzzle, kLongSearch); }

bool yields_to_singles(const Grid& puzzle) {
  return attempt(textbook::singles, puzzle).ending == Ending::solved;
}

bool is_unique(const Grid& puzzle) { return check(puzzle) == Verdict::unique; }

Grid with_digit(Grid grid, int cell, int digit) {
  grid[cell] = digit;
  return grid;
}

Grid transposed(const Grid& grid) {
  Grid result;
  for (int cell = 0; cell < kCells; ++cell) {
    result[cell] = grid[cell_at(column_of(cell), row_of(cell))];
  }
  return result;
}

std::vector<int> shuffled_cells(Random& random) {
  std::vector<int> cells(kCells);
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  return cells;
}

Grid sample() {
  return from_digits(
      "035469278782105609060278135321046897804913506596820413917652080603701952258394760");
}

Grid well_known_worst() {
  return from_digits(
      "000000000000003085001020000000507000004000100090000000500000073002010000000040009");
}

Grid full_grid(Random& random) {
  // The boxes on the diagonal share no house, and any filling of them can be completed.
  Grid grid;
  for (const int box : {0, 4, 8}) {
    std::array digits = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    for (int i = 0; i < 9; ++i) grid[kHouseCells[kFirstBox + box][i]] = digits[i];
  }
  return Transform(random)(solve(grid).grid);
}

Grid one_blank(Random& random, int cell, int digit) {
  const Grid grid = full_grid(random);
  Labels labels = kSameLabels;
  std::swap(labels[digit], labels[grid[cell]]);
  return with_digit(relabelled(grid, labels), cell, 0);
}

Grid singles_in_order(Random& random) { return dig_at_random(random, kCells, is_forced_in_order); }

Grid singles_in_passes(Random& random) {
  return first_cheap([&] { return dig_at_random(random, 42, yields_to_singles); },
                     [](const Grid& puzzle) {
                       return attempt(textbook::singles, puzzle).board.calls >= 4 &&
                              calls_of(puzzle) >= 100;
                     });
}

Grid no_lone_blank(Random& random) {
  return first_cheap([&] { return dig_at_random(random, 44, yields_to_singles); },
                     [](const Grid& puzzle) { return !has_lone_blank(puzzle); });
}

Grid needs_guess(Random& random) {
  return first_cheap([&] { return dig_at_random(random, 55, is_unique); }, resists_all_singles);
}

Grid needs_deep_backtracking(Random& random) {
  return first_cheap(
      [&] { return dig_at_random(random, 54, is_unique); },
      [](const Grid& puzzle) { return takes_long_search(puzzle) && !yields_to_singles(puzzle); });
}

Grid two_solutions(Random& random) {
  while (true) {
    // Two cells in each of the first two rows, whose digits can change places.
    Grid grid = full_grid(random);
    for (int left = 0; left < 9; ++left) {
      for (int right = left + 1; right < 9; ++right) {
        if (grid[left] != grid[9 + right] || grid[right] != grid[9 + left]) continue;
        for (const int cell : {left, right, 9 + left, 9 + right}) grid[cell] = 0;
        return Transform(random)(grid);
      }
    }
  }
}

Grid many_solutions(Random& random) {
  constexpr std::uint64_t kMany = 50;
  const auto few_enough = [](const Grid& puzzle) {
    return !count(puzzle, 4 * kMany).limit_reached;
  };
  return first_cheap([&] { return dig_at_random(random, 54, few_enough); },
                     [](const Grid& puzzle) { return count(puzzle, kMany).limit_reached; });
}

Grid any_puzzle(Random& random, bool unique) {
  const auto fits = [&](const Grid& puzzle) { return !unique || is_unique(puzzle); };
  while (true) {
    const Grid puzzle = dig_at_random(random, 1 + random.below(unique ? 64 : kCells), fits);
    if (is_cheap(puzzle)) return puzzle;
  }
}

Grid with_givens_at(Random& random, bool (*is_given)(int cell)) {
  while (true) {
    Grid puzzle = full_grid(random);
    for (int cell = 0; cell < kCells; ++cell) {
      if (!is_given(cell)) puzzle[cell] = 0;
    }
    if (is_cheap(puzzle)) return puzzle;
  }
}

}  // namespace nonet::judge

// The engines for other sizes, and the last resort of the 9x9 ones.
#include "search/large/large.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <fstream>
#include <numeric>
#include <set>

#include <nonet/nonet.hpp>

#include "grid/random.hpp"
#include "search/large/counting.hpp"

namespace nonet::search {
namespace {

using Digits = std::vector<std::uint8_t>;

struct Sized {
  Sized(int rows, int columns)
      : box_rows(rows),
        side(rows * columns),
        houses(3 * side),
        candidates(side * side, (1U << side) - 1) {
    for (int cell = 0; cell < side * side; ++cell) {
      const int row = cell / side;
      const int column = cell % side;
      houses[row].push_back(cell);
      houses[side + column].push_back(cell);
      houses[2 * side + row / rows * rows + column / columns].push_back(cell);
    }
  }

  [[nodiscard]] std::multiset<Digits> solve(bool boxed, std::size_t most = SIZE_MAX) const {
    std::multiset<Digits> found;
    const auto visit = [&](std::span<const std::uint8_t> digits) {
      found.emplace(digits.begin(), digits.end());
      return found.size() < most;
    };
    const auto go_on = [](std::uint64_t) { return true; };
    const Latin puzzle = {side, houses, candidates};
    const bool ended = boxed ? search_boxed(puzzle, box_rows, visit, go_on)
                             : search_by_learning(puzzle, visit, go_on);
    EXPECT_EQ(ended, found.size() < most);
    return found;
  }

  // Plain backtracking in the cell with the fewest digits, which shares nothing with the engines.
  void solve_slowly(const std::vector<std::uint32_t>& left, Digits digits,
                    std::multiset<Digits>& found) const {
    int cell = -1;
    for (int other = 0; other < side * side; ++other) {
      if (digits[other] != 0) continue;
      if (cell < 0 || std::popcount(left[other]) < std::popcount(left[cell])) cell = other;
      if (std::popcount(left[cell]) < 2) break;
    }
    if (cell < 0) return void(found.insert(digits));
    const int box = cell / side / box_rows * box_rows + cell % side / (side / box_rows);
    for (int digit = 0; digit < side; ++digit) {
      if ((left[cell] >> digit & 1) == 0) continue;
      std::vector<std::uint32_t> next = left;
      for (const int house : {cell / side, side + cell % side, 2 * side + box}) {
        for (const int other : houses[house]) next[other] &= ~(1U << digit);
      }
      digits[cell] = digit + 1;
      solve_slowly(next, digits, found);
    }
  }

  int box_rows;
  int side;
  std::vector<std::vector<int>> houses;
  std::vector<std::uint32_t> candidates;
};

// A full grid with some cells opened, and a few candidates struck.
Sized random_sized(int rows, int columns, int blanks, Random& random) {
  Sized puzzle(rows, columns);
  const int cells = puzzle.side * puzzle.side;
  for (int i = 0; i < cells; ++i) {
    puzzle.candidates[i] &= ~(1U << random.below(puzzle.side));
  }
  const auto full = puzzle.solve(false, 1);
  if (full.empty()) return puzzle;
  std::vector<int> order(cells);
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  for (int i = 0; i < cells; ++i) {
    const std::uint32_t struck = i < 2 ? 1U << random.below(puzzle.side) : 0;
    puzzle.candidates[order[i]] =
        i < blanks ? ((1U << puzzle.side) - 1) & ~struck : 1U << ((*full.begin())[order[i]] - 1);
  }
  return puzzle;
}

TEST(Large, EnginesFindWhatBacktrackingDoes) {
  Random random(1);
  std::set<std::size_t> counts;
  for (const auto [rows, columns, blanks] : {std::array{2, 2, 13},
                                             {2, 3, 28},
                                             {2, 4, 42},
                                             {3, 3, 50},
                                             {2, 5, 60},
                                             {3, 4, 80},
                                             {4, 4, 120},
                                             {5, 5, 200}}) {
    for (int i = 0; i < (rows < 4 ? 8 : 2); ++i) {
      const Sized puzzle = random_sized(rows, columns, blanks, random);
      std::multiset<Digits> expected;
      puzzle.solve_slowly(puzzle.candidates, Digits(puzzle.candidates.size()), expected);
      ASSERT_EQ(puzzle.solve(true), expected) << rows << 'x' << columns;
      ASSERT_EQ(puzzle.solve(false), expected) << rows << 'x' << columns;
      counts.insert(expected.size());
    }
  }
  EXPECT_EQ(*counts.begin(), 0U);
  EXPECT_GT(*counts.rbegin(), 100U);
}

TEST(Large, CountsAreTheKnownOnes) {
  Sized six(2, 3);
  for (int cell = 0; cell < 6; ++cell) six.candidates[cell] = 1U << cell;
  for (const bool boxed : {false, true}) {
    EXPECT_EQ(Sized(2, 2).solve(boxed).size(), 288U);
    EXPECT_EQ(six.solve(boxed).size(), 28'200'960U / 720);
  }
}

TEST(Large, ABudgetEndsTheSearch) {
  const Sized empty(4, 4);
  const Latin puzzle = {empty.side, empty.houses, empty.candidates};
  const auto visit = [](std::span<const std::uint8_t>) { return true; };
  const auto refuse = [](std::uint64_t) { return false; };
  EXPECT_FALSE(search_boxed(puzzle, 4, visit, refuse));
  EXPECT_FALSE(search_by_learning(puzzle, visit, refuse));
}

// Variable 4 * p + h puts pigeon p in hole h.
TEST(Large, CountingRefutesOnlyTooManyPigeons) {
  for (const int pigeons : {4, 5}) {
    std::vector<std::vector<int>> groups(pigeons + 4);
    for (int variable = 0; variable < 4 * pigeons; ++variable) {
      groups[variable / 4].push_back(variable);
      groups[pigeons + variable % 4].push_back(variable);
    }
    EXPECT_EQ(fails_by_counting(groups, pigeons, 4 * pigeons, 64), pigeons == 5);
  }
}

TEST(LastResort, BoundsTheGuessesOnSlowMarks) {
  std::ifstream file(TEST_DATA "/search/slow-marks.txt");
  std::vector<Marks> puzzles;
  for (std::string line; file >> line;) {
    for (int copy = 0; copy < 3; ++copy)
      puzzles.push_back(shuffle(parse_marks(line).puzzle, 1, copy));
  }
  ASSERT_EQ(puzzles.size(), 12U);
  for (const Marks& puzzle : puzzles) {
    Verdict verdict = Verdict::unique;
    EXPECT_LT(check({&puzzle, 1}, {&verdict, 1}).guesses, 20'000U);
    EXPECT_EQ(verdict, Verdict::none);
    Count counted = {.solutions = 1};
    EXPECT_LT(count({&puzzle, 1}, {&counted, 1}).guesses, 200'000U);
    EXPECT_EQ(counted.solutions, 0U);
  }
}

}  // namespace
}  // namespace nonet::search

// The textbook methods, the judge's tests, and its reading of answers.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include <nonet/solve.hpp>

#include "base/lines.hpp"
#include "grid/houses.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"
#include "teach/judge/answer.hpp"
#include "teach/judge/cost.hpp"
#include "teach/judge/ladder.hpp"
#include "teach/judge/puzzles.hpp"
#include "teach/judge/suite.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::judge {
namespace {

using textbook::attempt;
using textbook::Ending;

constexpr std::array kSearches = {textbook::scan, textbook::candidates, textbook::tables};

// Often with no solution, and often with several.
Marks random_marks(Random& random) {
  Marks marks = test::random_puzzle(random, 30 + random.below(25));
  for (int i = random.below(30); i > 0; --i) {
    const int cell = random.below(kCells);
    if (marks[cell].size() > 1 || random.below(20) == 0) marks[cell].erase(1 + random.below(9));
  }
  return marks;
}

TEST(Textbook, SearchesAgreeWithTheOracleAndInTheirCalls) {
  Random random(1);
  std::set<Ending> seen;
  for (int i = 0; i < 150; ++i) {
    const Marks puzzle = random_marks(random);
    const Grid smallest = oracle::smallest_solution(puzzle);
    std::set<std::uint64_t> calls;
    for (const auto method : kSearches) {
      const auto [ending, board] = attempt(method, puzzle);
      ASSERT_EQ(ending, smallest == Grid() ? Ending::no_solution : Ending::solved);
      ASSERT_EQ(ending == Ending::solved ? board.grid : Grid(), smallest);
      seen.insert(ending);
      calls.insert(board.calls);
    }
    ASSERT_EQ(calls.size(), 1U);
  }
  EXPECT_EQ(seen.size(), 2U);
}

TEST(Textbook, SinglesPlacesOnlyWhatIsForced) {
  Random random(2);
  std::set<Ending> seen;
  for (int i = 0; i < 150; ++i) {
    const Marks puzzle = random_marks(random);
    const auto solutions = oracle::solutions(puzzle, 20);
    const auto [ending, board] = attempt(textbook::singles, puzzle);
    seen.insert(ending);
    if (ending != Ending::stalled) {
      ASSERT_EQ(solutions.size(), ending == Ending::solved ? 1U : 0U);
    }
    for (const Grid& solution : solutions) ASSERT_TRUE(oracle::solves(solution, board.grid));
  }
  EXPECT_EQ(seen.size(), 3U);
}

TEST(Textbook, FewestFindsASolutionIfThereIsOne) {
  Random random(5);
  for (int i = 0; i < 150; ++i) {
    const Marks puzzle = random_marks(random);
    const auto [ending, board] = attempt(textbook::fewest, puzzle);
    ASSERT_EQ(ending == Ending::solved, !oracle::solutions(puzzle, 1).empty());
    ASSERT_TRUE(ending != Ending::solved || oracle::solves(board.grid, puzzle));
  }
}

TEST(Textbook, MovesAndHeatTellTheSameStory) {
  Random random(6);
  const Grid puzzle = needs_guess(random);
  for (const auto& [name, method] : textbook::kMethods) {
    Grid replayed = puzzle;
    textbook::Heat placed{};
    const auto observer = [&](const textbook::Board& board, int cell) {
      replayed[cell] = board.grid[cell];
      placed[cell] += board.grid[cell] != 0;
      ASSERT_EQ(replayed, board.grid);
    };
    const textbook::Board board = attempt(method, puzzle, textbook::kNoBudget, observer).board;
    EXPECT_EQ(replayed, board.grid);
    EXPECT_EQ(placed, board.heat);
    EXPECT_TRUE(name == "singles" || std::reduce(placed.begin(), placed.end()) == board.calls - 1);
  }
}

TEST(Textbook, TheBudgetIsExact) {
  for (const auto method : kSearches) {
    EXPECT_EQ(attempt(method, Grid(), 392).ending, Ending::solved);
    EXPECT_EQ(attempt(method, Grid(), 391).ending, Ending::gave_up);
  }
}

TEST(Cost, PricesEveryRelabellingExactly) {
  Random random(3);
  const Grid puzzle = make_rung(20'000, random).puzzle;
  const Grid solution = oracle::smallest_solution(puzzle);
  const Cost cost = measure_cost(puzzle, solution);
  Labels labels = kSameLabels;
  for (int i = 0; i < 20; ++i) {
    random.shuffle(std::span(labels).subspan(1));
    EXPECT_EQ(cost.calls(labels), calls_of(relabelled(puzzle, labels)));
  }
  const auto tree = static_cast<double>(cost.whole_tree());
  EXPECT_NEAR(estimate_cost(puzzle, solution, 20'000, random).whole_tree(), tree, tree / 10);
}

TEST(Suite, StandardKeepsThePromise) {
  for (const std::uint64_t seed : {std::uint64_t{0}, UINT64_MAX}) {
    std::uint64_t most_calls = 0;
    std::array<int, kCells> times_given{};
    Suite suite(Level::standard, seed);
    for (int index = 0; index < suite.size(); ++index) {
      const judge::Test& test = suite[index];
      ASSERT_EQ(oracle::solutions(test.puzzle, 1).size(), 1U);
      ASSERT_EQ(test.calls, calls_of(test.puzzle));
      ASSERT_TRUE(!test.on_ladder || test.calls > most_calls);
      most_calls = std::max(most_calls, test.calls);
      if (!test.name.en.starts_with("givens in every position")) continue;
      for (int cell = 0; cell < kCells; ++cell) times_given[cell] += test.puzzle[cell] != 0;
    }
    EXPECT_EQ(count_blanks(suite[suite.size() - 1].puzzle), 0);
    EXPECT_GE(most_calls, 3'880'000U);
    EXPECT_LE(most_calls, 4'000'000U);
    EXPECT_EQ(std::ranges::count(times_given, 1), kCells);
  }
}

TEST(Suite, LeetCodesTestsHaveOneSolution) {
  Suite suite(Level::standard, 3, Form::leetcode);
  for (int index = 0; index < suite.size(); ++index) {
    EXPECT_EQ(count(suite[index].puzzle, 2).solutions, 1U) << suite[index].name.en;
    EXPECT_EQ(oracle::solutions(suite.random_test(index).puzzle, 2).size(), 1U);
  }
}

TEST(Suite, PuzzlesAreWhatTheyClaimToBe) {
  const auto solutions = [](const Grid& puzzle) { return oracle::solutions(puzzle, 50).size(); };
  for (int seed = 0; seed < 5; ++seed) {
    Random random(seed);
    EXPECT_EQ(solutions(two_solutions(random)), 2U);
    EXPECT_EQ(solutions(many_solutions(random)), 50U);
    EXPECT_FALSE(takes_wrong_turn(singles_in_order(random)));
    const Grid guess = needs_guess(random);
    EXPECT_EQ(solutions(guess), 1U);
    EXPECT_FALSE(yields_to_singles(guess));
    const Grid crowded = no_lone_blank(random);
    for (const auto& cells : kHouseCells) {
      EXPECT_NE(std::ranges::count_if(cells, [&](int cell) { return crowded[cell] == 0; }), 1);
    }
  }
}

TEST(Answer, SaysWhatIsWrong) {
  const Grid right = oracle::smallest_solution(sample());
  const auto drawn = [](const Grid& grid) { return to_string(grid, Layout::grid) + '\n'; };
  const std::string text = drawn(right);
  const std::vector<std::pair<std::string, std::string>> cases = {
      {text, ""},
      {"\r\n " + text.substr(0, text.size() - 1), ""},
      {" \r\n", "nothing was printed"},
      {text + text, "more than one grid was printed"},
      {text + "-----\n" + text, "more than one grid was printed"},
      {text + "done\n", "\"done\" follows the grid"},
      {text.substr(0, 18 * 8), "only 8 of the 9 rows were printed"},
      {"Grid?\n" + text, "row 1 should be nine digits parted by spaces, but is \"Grid?\""},
      {"10" + text.substr(1), "r1c1 holds 10, which is no digit from 1 to 9"},
      {drawn(with_digit(right, 1, 4)), "the given 3 in r1c2 was changed to 4"},
      {drawn(sample()), "14 blanks are left, from r1c1 on"},
      {drawn(with_digit(right, 0, 9)), "row 1 repeats the digit 9, in r1c1 and r1c6"},
  };
  for (const auto& [output, reason] : cases) {
    const Answer answer = check_answer(sample(), output, {});
    EXPECT_EQ(answer.reason.en, reason);
    EXPECT_EQ(answer.fault == Fault::none, reason.empty());
  }
}

TEST(Answer, NamesTheFaultyCells) {
  const Grid right = oracle::smallest_solution(sample());
  const auto cells = [](const Grid& grid) {
    return check_answer(sample(), to_string(grid, Layout::grid), {}).cells;
  };
  EXPECT_EQ(cells(right), std::vector<int>());
  EXPECT_EQ(cells(with_digit(right, 1, 4)), std::vector{1});
  EXPECT_EQ(cells(sample()), blanks_of(sample()));
  EXPECT_EQ(cells(with_digit(right, 0, 9)), (std::vector{0, 5, 20, 54}));
}

TEST(Answer, AcceptsExactlyWhatTheOracleDoes) {
  Random random(4);
  for (int i = 0; i < 500; ++i) {
    Grid grid = test::random_solution(random);
    const Grid puzzle = dig(grid, shuffled_cells(random), [&](auto&) { return random.below(3); });
    const int cell = random.below(kCells);
    if (i % 3 == 0) std::swap(grid[cell], grid[cell_at(row_of(cell), random.below(9))]);
    if (i % 3 == 1) grid[cell] = random.below(10);
    const Layout layout = i % 2 == 0 ? Layout::grid : Layout::rows;
    const Answer answer = check_answer(puzzle, to_string(grid, layout), {layout});
    ASSERT_EQ(answer.fault == Fault::none, oracle::solves(grid, puzzle));
  }
}

TEST(Lines, OnlyHarmlessTextIsQuotedAsItIs) {
  EXPECT_EQ(printable("\x1b[2J \xff \xc2\x9b 답", 40), "\\x1b[2J \\xff \\xc2\\x9b 답");
  EXPECT_EQ(printable("abcdef", 3), "abc...");
}

}  // namespace
}  // namespace nonet::judge

// Walking to rare puzzles.
#include "generate/walk.hpp"

#include <gtest/gtest.h>

#include <set>
#include <vector>

#include <nonet/equivalent.hpp>

#include "generate/neighbours.hpp"
#include "search/engine.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

TEST(Neighbours, AreAllThatTryingEveryMoveFinds) {
  const Generated start = generate({.seed = 1, .givens = {0, 22}});
  std::set<Grid> expected;
  for (int gone = 0; gone < kCells; ++gone) {
    for (int move = 0; move < 9 * kCells && start.puzzle[gone] != 0; ++move) {
      Grid puzzle = start.puzzle;
      puzzle[gone] = 0;
      if (puzzle[move / 9] != 0) continue;
      puzzle[move / 9] = 1 + move % 9;
      if (puzzle != start.puzzle && check(puzzle) == Verdict::unique) expected.insert(puzzle);
    }
  }
  std::set<Grid> found;
  for (const Generated& neighbour : neighbours_of(start.puzzle, start.solution)) {
    EXPECT_EQ(oracle::solutions(neighbour.puzzle, 2), std::vector{neighbour.solution});
    found.insert(neighbour.puzzle);
  }
  EXPECT_FALSE(found.empty());
  EXPECT_EQ(found, expected);
}

TEST(Walk, FindsUnrelatedPuzzlesHoweverTheSeriesIsCut) {
  const Recipe recipe = {.seed = 2, .givens = {20, 20}};
  std::vector<Generated> series(3);
  ASSERT_EQ(generate(recipe, series), 3U);
  std::set<Grid> grids;
  for (const Generated& made : series) {
    EXPECT_EQ(made.puzzle.givens(), 20);
    EXPECT_EQ(oracle::solutions(made.puzzle, 2), std::vector{made.solution});
    EXPECT_EQ(minimize(made.puzzle).puzzle, made.puzzle);
    grids.insert(canon(made.solution));
  }
  EXPECT_EQ(grids.size(), 3U);
  EXPECT_EQ(generate(recipe, 2), series[2]);
}

TEST(Walk, KeepsToARangeOfRatings) {
  const Generated made = generate({.seed = 3, .rating = Range{91, 92}});
  const Difficulty difficulty = rate(made.puzzle).difficulty;
  EXPECT_TRUE((Range{91, 92}.contains(difficulty.tenths)) && !difficulty.at_least);
}

TEST(Walk, EndsWithItsEffortOrItsWatcher) {
  EXPECT_EQ(generate({.givens = {17, 17}, .attempts = 300}), (Generated{{}, {}, 300}));
  std::vector<Generated> results(2);
  const auto watcher = [](std::size_t, std::uint64_t attempts) { return attempts < 300; };
  EXPECT_EQ(generate({.givens = {17, 17}}, results, 0, watcher), 0U);
  EXPECT_TRUE((Range{300, 2000}.contains(results[0].attempts)));
}

// A walk steers by them, so a seed would otherwise differ between machines.
TEST(Walk, SeesTheSameSoundTrialsOnEveryTarget) {
  for (int index = 0; index < 20; ++index) {
    const Generated made = generate({.seed = 4}, index);
    const Marks rest = search::engine().without_refuted(made.puzzle, 8);
    EXPECT_NE(rest, Marks(made.puzzle));
    EXPECT_TRUE(oracle::solves(made.solution, rest));
    for (const search::Engine* target : search::usable_engines())
      EXPECT_EQ(target->without_refuted(made.puzzle, 8), rest) << target->target;
  }
}

}  // namespace
}  // namespace nonet

// Hints, on boards as players leave them: part filled, part tidied, and sometimes wrong.

#include <gtest/gtest.h>

#include <nonet/hint.hpp>

#include "grid/houses.hpp"
#include "logic/examples.hpp"
#include "logic/proof/checker.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

const Grid kPlayed =
    test::grid(".2.9.5...59..3.2..7..6.2..5..935.46..54...78..83.275..8..2.9..4..5.4..26...5.3.7.");

// The boards on the way through each example, wherever more than a hidden single is due. One in
// `untidy` of the marks that the player could have rubbed out is still there.
std::vector<Game> games_under_way(int untidy) {
  Random random(untidy);
  std::vector<Game> games;
  for (const auto& [technique, cells] : test::kExamples) {
    if (technique == Technique::dynamic_chains_plus) continue;
    auto [verdict, position, steps] = explain(test::grid(cells), {Style::players});
    for (const Step& step : steps) {
      if (step.technique > Technique::hidden_single && random.below(10) == 0) {
        Game& game =
            games.emplace_back(Game{test::grid(cells), position.placed, position.candidates});
        for (int i = 0; i < 9 * kCells; ++i) {
          if (random.below(untidy) == 0) (*game.marks)[i / 9].insert(i % 9 + 1);
        }
      }
      position.apply(step);
    }
  }
  return games;
}

TEST(Hint, IsTrueOfTheBoardThatThePlayerSees) {
  int tidyings = 0;
  for (const int untidy : {1, 40}) {
    for (const Game& game : games_under_way(untidy)) {
      for (const Style style : {Style::players, Style::explainer}) {
        const Hint found = hint(game, style);
        ASSERT_FALSE(found.steps.empty());
        EXPECT_EQ(proof::fault_in(found.steps, found.start), "") << game.entries;
        for (const Step& step : found.steps) {
          EXPECT_EQ(step.placements.empty(), &step != &found.steps.back());
          tidyings += step.technique == Technique::stale_marks ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(tidyings, 100);
}

TEST(Hint, HasNoStepThatItCouldDoWithout) {
  int spared = 0;
  int tried = 0;
  for (const Game& game : games_under_way(50)) {
    const Hint found = hint(game);
    for (std::ptrdiff_t i = 0; i + 1 < std::ssize(found.steps); ++i, ++tried) {
      std::vector<Step> fewer = found.steps;
      fewer.erase(fewer.begin() + i);
      spared += proof::fault_in(fewer, found.start).empty() ? 1 : 0;
    }
  }
  EXPECT_GT(tried, 60);
  EXPECT_EQ(spared, 0);
}

TEST(Hint, TakesACellWithOneMarkAsEmpty) {
  Marks marks = explain(kPlayed).start.candidates;
  const int lone = cell_at(4, 3);
  ASSERT_EQ(marks[lone], DigitSet{1});
  for (const Game& game : {Game{kPlayed, {}, marks}, Game{marks}}) {
    const Hint found = hint(game);
    EXPECT_EQ(found.start.placed, kPlayed);
    EXPECT_TRUE(found.start.candidates[lone + 1].contains(1));
    EXPECT_EQ(proof::fault_in(found.steps, found.start), "");
  }
}

TEST(Hint, TakesMarksOnSomeCellsAsNotes) {
  Game game = {kPlayed, {}, Marks()};
  game.marks->cells.fill({});
  EXPECT_EQ(hint(game).start, explain(kPlayed).start);
  // A note without the cell's digit is no mistake, and one with only that digit no single.
  for (const DigitSet note : {DigitSet{4}, DigitSet{3}}) {
    (*game.marks)[0] = note;
    const Hint found = hint(game);
    EXPECT_TRUE(found.mistakes.empty());
    EXPECT_EQ(found.start, explain(kPlayed).start);
  }
}

TEST(Hint, NamesEveryMistakeAndNotItsConsequences) {
  Game game = {kPlayed, {}, explain(kPlayed).start.candidates};
  game.entries[0] = 4;
  (*game.marks)[7].erase(4);  // As a program would, after that entry.
  game.entries[1] = 7;        // Over a given.
  (*game.marks)[80].erase(9);
  const Hint found = hint(game);
  const std::vector<Mistake> expected = {{{0, 4}, Mistake::Kind::entry},
                                         {{1, 7}, Mistake::Kind::entry},
                                         {{80, 9}, Mistake::Kind::mark}};
  EXPECT_EQ(found.mistakes, expected);
  EXPECT_TRUE(found.steps.empty());
}

TEST(Hint, BlamesTheGivensBeforeThePlayer) {
  const Grid solution = oracle::smallest_solution(kPlayed);
  EXPECT_EQ(hint(Game{Grid(), solution}).verdict, Verdict::multiple);
  EXPECT_EQ(hint(Game{Grid{{1, 1}}}).verdict, Verdict::clash);
  const Hint solved = hint(Game{kPlayed, solution});
  EXPECT_EQ(solved.verdict, Verdict::unique);
  EXPECT_TRUE(solved.steps.empty() && solved.mistakes.empty());
}

}  // namespace
}  // namespace nonet

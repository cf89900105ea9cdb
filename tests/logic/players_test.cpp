// Each technique of the players' style where it fires, and on a board that just misses it.

#include <gtest/gtest.h>

#include <algorithm>

#include <nonet/generate.hpp>

#include "logic/players/practice.hpp"
#include "logic/players/repertoire.hpp"
#include "logic/proof/checker.hpp"
#include "logic/sketches.hpp"

namespace nonet::logic {
namespace {

using enum Technique;

std::optional<Step> step_by(Technique technique, const std::string& words) {
  const Marks marks = test::marks_from(words);
  const Board board(marks, solve(marks).grid);
  const auto move = find_move_by(technique, board);
  if (!move) return std::nullopt;
  EXPECT_EQ(proof::fault_in(move->step, board.position()), "");
  return move->step;
}

void fires(Technique technique, const std::string& shared, const std::string& hit,
           const std::string& miss, const std::string& result) {
  SCOPED_TRACE(name(technique));
  const auto step = step_by(technique, shared + ' ' + hit);
  ASSERT_TRUE(step);
  EXPECT_EQ(describe(*step).result, result);
  const auto wrong = step_by(technique, shared + ' ' + miss);
  EXPECT_FALSE(wrong) << describe(*wrong).result;
}

TEST(Players, PatternsOfOneDigit) {
  fires(skyscraper, "5:r1=15", "5:r5=16", "5:r5=26", "r2c6, r3c6, r4c5 and r6c5 are not 5");
  fires(two_string_kite, "5:r1=27", "5:c1=37", "5:c1=47", "r7c7 is not 5");
  fires(empty_rectangle, "5:c7=17", "5:b1=12347", "5:b1=123457", "r7c1 is not 5");
  fires(simple_colouring, "5:r1=15 5:c5=15", "5:r5=25", "5:r5=258",
        "r2c2, r3c2, r4c1 and r6c1 are not 5");
  fires(x_chain, "5:r1=15 5:r5=59", "5:r9=29", "5:r9=289", "r2c2, r3c2, r7c1 and r8c1 are not 5");
}

TEST(Players, AColourThatIsTwiceInAHouseIsFalse) {
  const auto step = step_by(simple_colouring, "5:r1=15 5:c5=15 5:r5=25 5:c2=25");
  ASSERT_TRUE(step);
  for (const int cell : {cell_at(0, 0), cell_at(1, 1), cell_at(4, 4)}) {
    EXPECT_EQ(std::ranges::count(step->eliminations, Candidate{cell, 5}), 1) << cell_name(cell);
  }
}

TEST(Players, FinnedFish) {
  fires(finned_x_wing, "5:r1=15", "5:r5=156", "5:r5=159", "r4c5 and r6c5 are not 5");
  fires(sashimi_x_wing, "5:r1=15", "5:r5=146", "5:r5=149", "r4c5 and r6c5 are not 5");
  fires(finned_swordfish, "5:r1=14 5:r4=47", "5:r7=178", "5:r7=1578", "r8c7 and r9c7 are not 5");
  fires(sashimi_swordfish, "5:r1=14 5:r4=47", "5:r7=189", "5:r7=1589", "r8c7 and r9c7 are not 5");
  const std::string three = "5:r1=14 5:r2=27 5:r4=247 ";
  fires(finned_jellyfish, three, "5:r7=178", "5:r7=1578", "r8c7 and r9c7 are not 5");
  fires(sashimi_jellyfish, three, "5:r7=189", "5:r7=1589", "r8c7 and r9c7 are not 5");
}

TEST(Players, PatternsOfPairs) {
  fires(remote_pair, "r1c1=12 r1c5=12 r2c6=12 1:r1=15 2:r1=15 1:b2=26 2:b2=26 1:c6=25 2:c6=25",
        "r5c6=12", "r5c6=123", "r5c1 is not 1 or 2");
  fires(w_wing, "r1c1=12 r5c5=12", "1:r9=15", "1:r9=16", "r1c5 and r5c1 are not 2");
  fires(hidden_rectangle, "r1c1=12 1:r2=14", "1:c4=12", "1:c4=129", "r2c4 is not 2");
  fires(xy_chain, "r1c1=12 r1c5=23 r5c5=34", "r5c9=14", "r5c9=45", "r1c9 and r5c1 are not 1");
}

TEST(Players, LockedSets) {
  fires(sue_de_coq, "r1c1=1234 r1c2=1234 r1c5=12", "r2c1=34", "r2c1=23",
        "r1c3 is not 1, 2, 3 or 4; r1c4, r1c6, r1c7, r1c8 and r1c9 are not 1 or 2; r2c2, r2c3, "
        "r3c1, r3c2 and r3c3 are not 3 or 4");
  fires(als_xz, "r1c1=12 r1c5=23 r5c1=14", "r5c5=34", "r5c5=45",
        "r1c2, r1c3, r1c4, r1c6, r1c7, r1c8 and r1c9 are not 2; r2c1, r3c1, r4c1, r6c1, r7c1, r8c1 "
        "and r9c1 are not 1; r2c5, r3c5, r4c5, r6c5, r7c5, r8c5 and r9c5 are not 3; r5c2, r5c3, "
        "r5c4, r5c6, r5c7, r5c8 and r5c9 are not 4");
  fires(als_xz, "r1c1=124 r1c4=24 r5c1=13", "r5c4=35 r5c5=25", "r5c4=35 r5c5=56", "r1c5 is not 2");
  fires(naked_pair, "r1c1=12", "r1c2=12", "r1c2=13",
        "r1c3, r1c4, r1c5, r1c6, r1c7, r1c8, r1c9, r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3 are not "
        "1 or 2");
}

TEST(Players, AlternatingChains) {
  fires(aic, "1:r1=15 2:c5=15", "r5c9=12", "r5c9=123", "r5c1 is not 1");
  fires(grouped_aic, "5:r1=156", "5:c4=25", "5:c4=259", "r5c1 is not 5");
}

TEST(Players, AGroupIsSpelledOutInItsChain) {
  const auto step = step_by(grouped_aic, "5:r1=156 5:c4=25");
  ASSERT_TRUE(step);
  EXPECT_EQ(describe(*step).chains.at(0),
            "If r1c1 is not 5, then r1c5 or r1c6 is 5 (last places in row 1), so r2c4 is not 5, so "
            "r5c4 is 5 (last place in column 4).");
}

// The second pair leaves r9c9 a single; the first only thins out its row.
TEST(Players, PreferTheStepThatGetsFurthest) {
  const auto step = step_by(naked_pair, "r1c1=12 r1c5=12 r9c1=34 r9c5=34 r9c9=35");
  ASSERT_TRUE(step);
  EXPECT_EQ(step->pattern.base.houses, std::vector{8});
}

TEST(Practice, GivesPuzzlesWhoseHardestStepIsTheTechnique) {
  for (const Technique technique :
       {hidden_single, pointing, x_wing, two_string_kite, als_xz, aic}) {
    const Generated made = generate({.seed = 1, .technique = technique});
    ASSERT_TRUE(made) << name(technique);
    const std::vector<Step> steps = explain(made.puzzle, {Style::players}).steps;
    const auto tenths = [](const Step& step) { return step.difficulty.tenths; };
    EXPECT_EQ(name(std::ranges::max(steps, {}, tenths).technique), name(technique));
  }
  EXPECT_TRUE(generate({.givens = {65, 70}, .technique = last_value}));
  EXPECT_TRUE(why_impossible({.technique = last_value}));
  EXPECT_TRUE(why_impossible({.technique = direct_pointing}));
  EXPECT_TRUE(why_impossible({.rating = ratings_of(Band::easy), .technique = x_wing}));
}

TEST(Practice, KnowsEachTechniqueByItsName) {
  EXPECT_EQ(technique_named("two-string-kite"), two_string_kite);
  EXPECT_EQ(technique_named("direct-pointing"), std::nullopt);
  for (const Technique technique : players_techniques()) {
    EXPECT_EQ(technique_named(name(technique)), technique);
  }
}

}  // namespace
}  // namespace nonet::logic

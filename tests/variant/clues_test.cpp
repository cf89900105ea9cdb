// Conflicts and spare clues, against the referee.
#include "puzzle/clues.hpp"

#include <gtest/gtest.h>

#include "variant/samples.hpp"

namespace nonet::test {
namespace {

Variant with_only(const Clues& clues, const Variant& puzzle) {
  Variant part(puzzle.size);
  part.regions = puzzle.regions;
  for (const auto [is_rule, index] : clues) {
    if (is_rule) part.rules.push_back(puzzle.rules[index]);
    if (!is_rule) part.candidates[index] = puzzle.candidates[index];
  }
  return part;
}

Clues every_clue(const Variant& puzzle) {
  Clues clues;
  for (int cell = 0; cell < std::ssize(puzzle.candidates); ++cell) {
    if (puzzle.givens()[cell] != 0) clues.push_back({false, cell});
  }
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule) clues.push_back({true, rule});
  return clues;
}

Clues all_but(Clue clue, Clues clues) {
  std::erase(clues, clue);
  return clues;
}

// A 4x4 with some givens and clues, all of which fit one grid. Every other one is a jigsaw.
Variant set_puzzle(Random& random) {
  Variant puzzle(4);
  if (random.below(2) == 0) puzzle.regions = {0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3};
  const auto grids = slow_solutions(puzzle);
  const Variant::Digits& grid = grids.at(random.below(static_cast<int>(grids.size())));
  for (int i = 0; i < 4; ++i) {
    const int cell = random.below(16);
    puzzle.give(cell, grid[cell]);
    puzzle.rules.push_back(fitting_rule(random_mark_kind(random), grid, 4, random));
  }
  return puzzle;
}

TEST(Clues, AConflictHasNoSolutionAndNothingToDrop) {
  Random random(1);
  int conflicts = 0;
  for (int round = 0; round < 100; ++round) {
    Variant puzzle = set_puzzle(random);
    if (round % 4 == 0) puzzle.rules.clear();
    puzzle.give(random.below(16), 1 + random.below(4));
    // Two of these side by side mean less than each alone, which has a test of its own.
    std::erase_if(puzzle.rules, [](const Rule& rule) {
      return rule.kind == Rule::Kind::minimum || rule.kind == Rule::Kind::maximum;
    });
    if (!slow_solutions(puzzle).empty()) continue;
    ++conflicts;
    const Clues conflict = *least_conflict(puzzle);
    EXPECT_TRUE(slow_solutions(with_only(conflict, puzzle)).empty());
    for (const Clue clue : conflict) {
      EXPECT_FALSE(slow_solutions(with_only(all_but(clue, conflict), puzzle)).empty());
    }
  }
  EXPECT_GT(conflicts, 30);
}

TEST(Clues, LeavingOutAClueMakesNoNewConflict) {
  using enum Rule::Kind;
  // Without their dot, the 1 and 2 would break the negative rule. The fault is in the last row.
  Variant dotted(9);
  for (const auto& [cell, digit] : {std::pair{0, 1}, {1, 2}, {79, 5}, {80, 6}}) {
    dotted.give(cell, digit);
  }
  dotted.rules = {{nonconsecutive}, {difference, {0, 1}}};
  EXPECT_EQ(describe(*least_conflict(dotted), dotted), "r9c8=5 r9c9=6, the nonconsecutive");

  // Without its neighbour's mark, r1c1 would have to be above the 9.
  Variant fortress(9);
  fortress.give(1, 9);
  fortress.give(80, 1);
  fortress.rules = {{maximum, {80}}, {maximum, {0}}, {maximum, {1}}};
  EXPECT_EQ(describe(*least_conflict(fortress), fortress), "r9c9=1, the maximum at r9c9");
}

TEST(Clues, TheSpareOnesAreThoseThatLeaveTheSolutionAlone) {
  Random random(2);
  std::size_t spares = 0;
  std::size_t needed = 0;
  for (int round = 0; round < 60; ++round) {
    const Variant puzzle = set_puzzle(random);
    const auto solutions = slow_solutions(puzzle);
    if (solutions.size() != 1) continue;
    const Clues all = every_clue(puzzle);
    Clues spare = all;
    std::erase_if(spare, [&](Clue clue) {
      return slow_solutions(with_only(all_but(clue, all), puzzle)) != solutions;
    });
    EXPECT_TRUE(spare_clues(puzzle) == spare);
    spares += spare.size();
    needed += all.size() - spare.size();
  }
  EXPECT_GT(spares, 20U);
  EXPECT_GT(needed, 20U);
}

TEST(Clues, ADotThatANegativeRuleCountsOnIsNotSpare) {
  Random random(3);
  const Variant::Digits grid = shuffled_grid(4, random);
  Variant puzzle = with_open_start(grid, 4, 0);
  for (const auto& [a, b] : variant::adjacent_pairs(4)) {
    if (grid[a] + grid[b] == 5) puzzle.rules.push_back({Rule::Kind::xv, {a, b}, 5});
  }
  ASSERT_FALSE(puzzle.rules.empty());
  EXPECT_EQ(spare_clues(puzzle)->size(), 16 + puzzle.rules.size());
  puzzle.rules.push_back({Rule::Kind::negative_xv});
  EXPECT_EQ(spare_clues(puzzle)->size(), 16U + 1);
}

TEST(Clues, ASpentBudgetGivesNoAnswer) {
  Variant puzzle = generate_variant({.start = Variant(6), .killer = true})->puzzle;
  EXPECT_FALSE(spare_clues(puzzle, {.guesses = 1}));
  puzzle.rules.push_back({Rule::Kind::odd, {0}});
  puzzle.rules.push_back({Rule::Kind::even, {0}});
  EXPECT_FALSE(least_conflict(puzzle, {.guesses = 1}));
  EXPECT_TRUE(least_conflict(puzzle));
}

}  // namespace
}  // namespace nonet::test

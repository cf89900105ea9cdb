// The questions that can be asked of a puzzle, and making one.
#include <gtest/gtest.h>

#include "variant/samples.hpp"

namespace nonet::test {
namespace {

using enum Rule::Kind;

TEST(Variant, CountsTheSmallGrids) {
  EXPECT_EQ(count(Variant(4), 0), (Count{288, false}));
  EXPECT_EQ(count(Variant(5), 0), (Count{161'280, false}));  // The Latin squares.
  Variant first_row_given(6);
  for (int cell = 0; cell < 6; ++cell) first_row_given.give(cell, cell + 1);
  EXPECT_EQ(count(first_row_given, 0)->solutions * 720, 28'200'960U);
  EXPECT_EQ(count(Variant(4), 288), (Count{288, true}));
}

TEST(Variant, HasTheFourVerdicts) {
  EXPECT_EQ(check(Variant(4)), Verdict::multiple);
  Variant puzzle = parse_variant("12........2..3..", 4).puzzle;
  EXPECT_EQ(check(puzzle), Verdict::unique);
  puzzle.rules = {{killer_cage, {0, 1}, 4}};
  EXPECT_EQ(check(puzzle), Verdict::none);
  EXPECT_EQ(solve_any(puzzle), Variant::Digits());
  puzzle.rules = {{antiknight}};
  EXPECT_EQ(check(puzzle), Verdict::clash);
}

TEST(Variant, AnswersAClassicPuzzleAsTheClassicFunctionsDo) {
  Grid grid = generate({.seed = 1}).puzzle;
  std::fill_n(grid.cells.begin(), 9, 0);
  const Variant puzzle(grid);
  EXPECT_EQ(to_line(solve(puzzle)->digits), to_string(solve(grid).grid));
  EXPECT_EQ(count(puzzle), count(grid));
  Variant::Candidates seen(kCells);
  for_each_solution(grid, [&](const Grid& solution) {
    for (int cell = 0; cell < kCells; ++cell) seen[cell] |= 1U << (solution[cell] - 1);
    return true;
  });
  EXPECT_EQ(possible(puzzle), seen);
}

TEST(Variant, GivesUpWhenTheBudgetIsSpentOrTheWatcherSaysSo) {
  Variant puzzle(12);
  for (const bool ruled : {false, true}) {
    if (ruled) puzzle.rules = {{odd, {0}}, {difference, {1, 2}}};
    EXPECT_EQ(count(puzzle, 0, {.guesses = 1000}), std::nullopt);
    EXPECT_EQ(possible(puzzle, {.guesses = 10}), std::nullopt);
    EXPECT_EQ(count(puzzle, 0, {.watcher = [](std::uint64_t made) { return made < 500; }}),
              std::nullopt);
    EXPECT_FALSE(for_each_solution(puzzle, [](auto&) { return true; }, {.guesses = 1000}));
  }
}

TEST(Variant, SaysWhatIsMalformedAndFindsNoSolutionOfIt) {
  const auto fault = [](Rule rule) {
    Variant puzzle(4);
    puzzle.rules = {std::move(rule)};
    EXPECT_EQ(check(puzzle), Verdict::none);
    return why_invalid(puzzle).value_or("");
  };
  EXPECT_EQ(fault({thermometer, {0, 16}}), "the thermometer at r1c1 has a cell outside the grid");
  EXPECT_EQ(fault({ratio, {5}}), "the ratio at r2c2 needs two cells");
  EXPECT_EQ(fault({sandwich, {0, 1, 2}, 3}), "the sandwichsum at r1c1 needs a row or a column");
  EXPECT_EQ(fault({skyscraper, {0, 1, 2, 3}}), "the skyscraper at r1c1 needs a value");
  Variant lopsided(4);
  lopsided.regions[0] = 1;
  EXPECT_EQ(why_invalid(lopsided), "the region of r1c1 has 5 cells, not 4");
  EXPECT_EQ(check(Variant(26)), Verdict::none);
}

TEST(Variant, GeneratesPuzzlesWithOneSolution) {
  for (int kind = 0; kind < 8; ++kind) {
    VariantRecipe recipe = {.start = Variant(kind < 4 ? 4 : 6), .seed = 5};
    recipe.jigsaw = (kind & 1) != 0;
    recipe.killer = (kind & 2) != 0;
    if (kind == 4) recipe.start.rules = {{rising_diagonal}, {falling_diagonal}};
    const GeneratedVariant made = *generate_variant(recipe, kind);
    EXPECT_EQ(generate_variant(recipe, kind)->puzzle, made.puzzle);
    EXPECT_TRUE(Referee(made.puzzle, made.solution).accepts());
    EXPECT_EQ(count(made.puzzle)->solutions, 1U);
    EXPECT_EQ(solve(made.puzzle)->digits, made.solution);
    if (kind < 4) {
      EXPECT_EQ(slow_solutions(made.puzzle), std::vector(1, made.solution));
    }
  }
  VariantRecipe impossible = {.start = Variant(4)};
  impossible.start.rules = {{antiking}};
  EXPECT_TRUE(generate_variant(impossible)->solution.empty());
}

TEST(Variant, GeneratesToARatingAndSaysWhatItMissed) {
  VariantRecipe recipe = {.start = Variant(6), .killer = true, .rating = ratings_of(Band::easy)};
  EXPECT_EQ(rate(generate_variant(recipe)->puzzle).band(), Band::easy);

  recipe = {.start = Variant(6), .givens = {8, 8}, .rating = Range{10, 10}, .attempts = 3};
  const GeneratedVariant missed = *generate_variant(recipe);
  EXPECT_TRUE(missed.solution.empty());
  EXPECT_EQ(missed.attempts, 3U);
  EXPECT_GT(missed.givens_seen->least, 8);
}

TEST(Variant, MinimizingLeavesNoGivenToSpare) {
  for (int index = 0; index < 8; ++index) {
    VariantRecipe recipe = {.start = Variant(4), .jigsaw = index % 2 == 0, .givens = {12, 16}};
    if (!recipe.jigsaw) recipe.start.rules = {{rising_diagonal}};
    const GeneratedVariant made = *generate_variant(recipe, index);
    const Variant least = minimize(made.puzzle, 1, index)->puzzle;
    EXPECT_EQ(slow_solutions(least), std::vector(1, made.solution));
    for (int cell = 0; cell < 16; ++cell) {
      Variant looser = least;
      looser.candidates[cell] = Variant(4).candidates[cell];
      EXPECT_EQ(slow_solutions(looser).size() > 1, looser != least);
    }
  }
}

TEST(Variant, TheWatcherHearsOfTheGuessesThatRemoveClues) {
  std::vector<std::uint64_t> heard;
  const Budget budget = {.watcher = [&](std::uint64_t guesses) {
    heard.push_back(guesses);
    return true;
  }};
  ASSERT_TRUE(generate_variant({.start = Variant(9), .killer = true}, 0, budget));
  EXPECT_TRUE(std::ranges::is_sorted(heard));
  EXPECT_GT(heard.back(), heard.front());
}

}  // namespace
}  // namespace nonet::test

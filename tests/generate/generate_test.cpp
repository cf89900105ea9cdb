#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <vector>

#include <nonet/generate.hpp>

#include "generate/draft.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

constexpr std::array kSymmetries = {Symmetry::none, Symmetry::rotate180, Symmetry::rotate90,
                                    Symmetry::mirror, Symmetry::diagonal};

std::set<int> group_of(int cell, Symmetry symmetry) {
  const int r = cell / 9;
  const int c = cell % 9;
  switch (symmetry) {
    case Symmetry::rotate180: return {cell, 80 - cell};
    case Symmetry::rotate90: return {cell, 80 - cell, 9 * c + 8 - r, 9 * (8 - c) + r};
    case Symmetry::mirror: return {cell, 9 * r + 8 - c};
    case Symmetry::diagonal: return {cell, 9 * c + r};
    default: return {cell};
  }
}

void expect_minimal(const Grid& puzzle, Symmetry symmetry = Symmetry::none) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == 0) continue;
    Grid fewer = puzzle;
    for (const int member : group_of(cell, symmetry)) fewer[member] = 0;
    EXPECT_EQ(oracle::solutions(fewer, 2).size(), 2U) << puzzle << " can lose cell " << cell;
  }
}

// Generates, and checks what every recipe promises.
std::vector<Generated> checked_series(const Recipe& recipe, std::size_t length) {
  std::vector<Generated> series(length);
  EXPECT_EQ(generate(recipe, series), length);
  for (const auto& [puzzle, solution, attempts] : series) {
    EXPECT_EQ(oracle::solutions(puzzle, 2), std::vector{solution}) << puzzle;
    EXPECT_TRUE(recipe.givens.contains(puzzle.givens())) << puzzle;
    for (int cell = 0; cell < kCells; ++cell) {
      for (const int member : group_of(cell, recipe.symmetry)) {
        EXPECT_EQ(puzzle[cell] == 0, puzzle[member] == 0) << puzzle;
      }
    }
  }
  return series;
}

TEST(Generate, MakesUniqueMinimalPuzzlesUnderEachSymmetry) {
  for (const Symmetry symmetry : kSymmetries) {
    for (const Generated& made : checked_series({.seed = 1, .symmetry = symmetry}, 12)) {
      expect_minimal(made.puzzle, symmetry);
    }
  }
}

TEST(Generate, StaysMinimalInALowRangeOfGivens) {
  for (const Range givens : {Range{22, 23}, Range{27, 40}}) {
    for (const Generated& made : checked_series({.seed = 2, .givens = givens}, 5)) {
      expect_minimal(made.puzzle);
    }
  }
}

TEST(Generate, FillsAHighRangeOfGivens) {
  for (const Symmetry symmetry : kSymmetries) {
    std::set<int> counts;
    for (const Generated& made : checked_series({.symmetry = symmetry, .givens = {40, 45}}, 100)) {
      counts.insert(made.puzzle.givens());
    }
    EXPECT_EQ(counts.size(), symmetry == Symmetry::rotate90 ? 4U : 6U) << name(symmetry);
  }
  checked_series({.givens = {81, 200}}, 2);
}

TEST(Generate, MeetsEachBandAndRange) {
  for (const Band band : {Band::easy, Band::medium, Band::hard, Band::diabolical}) {
    for (const Generated& made :
         checked_series({.rating = ratings_of(band), .attempts = 2000}, 8)) {
      EXPECT_EQ(rate(made.puzzle).band(), band) << made.puzzle;
    }
  }
  for (const Generated& made : checked_series({.seed = 4, .rating = Range{42, 42}}, 4)) {
    EXPECT_EQ(rate(made.puzzle).difficulty, Difficulty{42}) << made.puzzle;
  }
}

TEST(Generate, KnowsTheBandsAsRateDoes) {
  for (int tenths = 0; tenths < 130; ++tenths) {
    EXPECT_TRUE(ratings_of(band_of(tenths)).contains(tenths)) << tenths;
  }
}

TEST(Generate, GivesTheSamePuzzleHoweverTheSeriesIsCut) {
  const Recipe recipe = {.seed = 5, .givens = {0, 24}};
  std::vector<Generated> whole(1100);
  generate(recipe, whole);
  std::vector<Generated> part(40);
  generate(recipe, part, 1010);
  EXPECT_TRUE(std::ranges::equal(part, std::span(whole).subspan(1010, 40)));
  EXPECT_EQ(generate(recipe, 1099), whole.back());
  EXPECT_NE(generate({.seed = 6, .givens = {0, 24}}), whole.front());
}

TEST(Generate, StopsAtTheFirstPuzzleThatItGivesUpOn) {
  Recipe recipe = {.seed = 9, .givens = {0, 23}};
  std::vector<Generated> patient(100);
  generate(recipe, patient);
  recipe.attempts = 12;
  const auto hard = std::ranges::find_if(patient, [](auto& made) { return made.attempts > 12; });
  const std::size_t easy = hard - patient.begin();
  ASSERT_TRUE(easy > 0 && easy < 99);

  std::vector<Generated> hasty(100);
  ASSERT_EQ(generate(recipe, hasty), easy);
  std::fill(hard, patient.end(), Generated{});
  hard->attempts = 12;
  EXPECT_EQ(hasty, patient);
}

TEST(Generate, StopsWhenTheWatcherSaysSo) {
  std::vector<Generated> results(3);
  const auto watcher = [](std::size_t, std::uint64_t attempts) { return attempts < 50; };
  EXPECT_EQ(generate({.symmetry = Symmetry::mirror, .givens = {17, 17}}, results, 0, watcher), 0U);
  EXPECT_TRUE((Range{50, 100}.contains(results[0].attempts)));
}

TEST(Generate, RefusesTheImpossibleAndNothingNearIt) {
  for (const Recipe& recipe :
       std::initializer_list<Recipe>{{.givens = {0, 16}},
                                     {.givens = {82, 90}},
                                     {.givens = {30, 25}},
                                     {.symmetry = Symmetry::rotate90, .givens = {26, 27}},
                                     {.rating = Range{13, 14}},
                                     {.rating = Range{0, 9}},
                                     {.rating = Range{120, kNoCeiling}},
                                     {.givens = {81, 81}, .rating = ratings_of(Band::hard)}}) {
    EXPECT_TRUE(why_impossible(recipe));
    EXPECT_EQ(generate(recipe), Generated{});
  }
  EXPECT_FALSE(why_impossible({.givens = {0, 17}}));
  EXPECT_FALSE(why_impossible({.symmetry = Symmetry::rotate90, .givens = {26, 28}}));
  EXPECT_FALSE(why_impossible({.rating = Range{13, 15}}));
}

TEST(GenerateSolved, GivesValidGridsThatFavourNoDigitOrCell) {
  constexpr int kGrids = 9000;
  std::set<Grid> seen;
  std::array<std::array<int, 10>, kCells> times{};
  for (int i = 0; i < kGrids; ++i) {
    const Grid grid = generate_solved(8, i);
    ASSERT_TRUE(oracle::solves(grid, Grid())) << grid;
    seen.insert(grid);
    for (int cell = 0; cell < kCells; ++cell) ++times[cell][grid[cell]];
  }
  EXPECT_EQ(seen.size(), kGrids);
  for (const auto& of_cell : times) {
    for (int digit = 1; digit <= 9; ++digit) EXPECT_NEAR(of_cell[digit], kGrids / 9.0, 140);
  }
}

TEST(Draft, ArguesOnlyWhatIsTrue) {
  Random random(9);
  int singles = 0;
  int exchanges = 0;
  for (int round = 0; round < 10; ++round) {
    Draft draft(test::random_solution(random));
    for (int step = 0; step < 150; ++step) {
      const int cell = random.below(kCells);
      if (draft.puzzle()[cell] == 0) continue;
      draft.flip(cell);
      const bool unique = oracle::solutions(draft.puzzle(), 2).size() == 1;
      singles += draft.is_single(cell) ? 1 : 0;
      exchanges += draft.is_exchangeable(cell) ? 1 : 0;
      ASSERT_FALSE(unique ? draft.is_exchangeable(cell) : draft.is_single(cell)) << draft.puzzle();
      if (!unique) draft.flip(cell);
    }
  }
  EXPECT_GT(singles, 300);
  EXPECT_GT(exchanges, 50);
}

TEST(Minimize, LeavesAMinimalSubsetWithTheSameSolution) {
  for (const Generated& made : checked_series({.seed = 10, .givens = {29, 81}}, 15)) {
    const Minimized result = minimize(made.puzzle);
    ASSERT_TRUE(result);
    EXPECT_EQ(oracle::solutions(result.puzzle, 2), std::vector{made.solution});
    for (int cell = 0; cell < kCells; ++cell) {
      EXPECT_TRUE(result.puzzle[cell] == 0 || made.puzzle[cell] != 0);
    }
    expect_minimal(result.puzzle);
    EXPECT_EQ(minimize(result.puzzle, 1), result);
  }
}

TEST(Minimize, AnswersASpanLikeSingleCalls) {
  std::vector<Grid> puzzles(1030, generate_solved(11));
  puzzles[1] = {};
  puzzles[2][0] = puzzles[2][1];
  std::vector<Minimized> results(puzzles.size());
  minimize(puzzles, results, 12, 100);
  EXPECT_EQ(results[1], (Minimized{Verdict::multiple, {}}));
  EXPECT_EQ(results[2], (Minimized{Verdict::clash, {}}));
  for (const int i : {0, 3, 1029}) EXPECT_EQ(results[i], minimize(puzzles[i], 12, 100 + i));
  EXPECT_NE(results[0], results[3]);
  EXPECT_EQ(minimize(puzzles[0], std::nullopt, 1), minimize(puzzles[0], std::nullopt, 2));
}

}  // namespace
}  // namespace nonet

#include <gtest/gtest.h>
#include <nonet/nonet.h>

#include <string>
#include <vector>

#include <nonet/nonet.hpp>

#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

constexpr const char* kPuzzle =
    ".2.9.5...59..3.2..7..6.2..5..935.46..54...78..83.275..8..2.9..4..5.4..26...5.3.7.";

std::uint8_t* bytes(Grid& grid) { return grid.cells.data(); }
std::uint8_t* bytes(std::vector<Grid>& grids) {
  return reinterpret_cast<std::uint8_t*>(grids.data());
}

// Puzzles of every verdict.
std::vector<Grid> mixed_puzzles() {
  Random random(1);
  std::vector<Grid> puzzles = {test::grid(kPuzzle), test::grid("11" + std::string(79, '.'))};
  for (int i = 0; i < 20; ++i) {
    puzzles.push_back(test::random_puzzle(random, 32 + i));
    puzzles.push_back(test::random_givens(random, 35));
  }
  return puzzles;
}

TEST(C, AnswersOnePuzzleAsTheOracleDoes) {
  for (Grid puzzle : mixed_puzzles()) {
    const std::size_t solutions = oracle::solutions(puzzle, 3).size();
    const int unsolvable = find_clash(puzzle) ? NONET_CLASH : NONET_NONE;
    const int verdict = solutions == 0   ? unsolvable
                        : solutions == 1 ? NONET_UNIQUE
                                         : NONET_MULTIPLE;
    Grid solution = puzzle;
    EXPECT_EQ(nonet_solve(bytes(puzzle), bytes(solution)), verdict);
    EXPECT_EQ(solution, oracle::smallest_solution(puzzle));
    EXPECT_EQ(nonet_check(bytes(puzzle)), verdict);
    std::uint64_t found = 99;
    EXPECT_EQ(nonet_count(bytes(puzzle), 3, &found), NONET_OK);
    EXPECT_EQ(found, solutions);
  }
}

TEST(C, AnswersALongBatchInPlace) {
  const std::vector<Grid> kinds = mixed_puzzles();
  const std::size_t n = 4100;
  std::vector<Grid> grids(n);
  for (std::size_t i = 0; i < n; ++i) grids[i] = kinds[i % kinds.size()];
  std::vector<std::uint8_t> checked(n);
  std::vector<std::uint8_t> solved(n);
  std::vector<std::uint64_t> counts(n);
  ASSERT_EQ(nonet_check_batch(bytes(grids), n, checked.data()), NONET_OK);
  ASSERT_EQ(nonet_count_batch(bytes(grids), n, 3, counts.data()), NONET_OK);
  ASSERT_EQ(nonet_solve_batch(bytes(grids), n, bytes(grids), solved.data()), NONET_OK);
  EXPECT_EQ(solved, checked);
  for (std::size_t i = 0; i < n; ++i) {
    const Grid& puzzle = kinds[i % kinds.size()];
    const Solution expected = solve(puzzle);
    ASSERT_EQ(grids[i], expected.grid);
    ASSERT_EQ(nonet_status_text(solved[i]), name(expected.verdict));
    ASSERT_EQ(counts[i], count(puzzle, 3).solutions);
  }
}

TEST(C, RatesAndCanonicalises) {
  std::vector<Grid> puzzles = mixed_puzzles();
  std::vector<nonet_rating> ratings(puzzles.size());
  std::vector<Grid> forms(puzzles.size());
  ASSERT_EQ(nonet_rate_batch(bytes(puzzles), puzzles.size(), ratings.data(), sizeof ratings[0]), 0);
  ASSERT_EQ(nonet_canon_batch(bytes(puzzles), puzzles.size(), bytes(forms)), 0);
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const Rating expected = rate(puzzles[i]);
    const bool rated = expected.verdict == Verdict::unique;
    EXPECT_EQ(ratings[i].tenths, expected.difficulty.tenths);
    EXPECT_EQ(ratings[i].band, rated ? name(expected.band()) : "");
    EXPECT_EQ(ratings[i].technique, rated ? name(expected.hardest) : "");
    EXPECT_EQ(forms[i], canon(puzzles[i]));
  }
  EXPECT_EQ(nonet_rate(bytes(puzzles[1]), ratings.data(), sizeof ratings[0]), NONET_CLASH);
}

TEST(C, GeneratesTheLibrarysSeries) {
  nonet_recipe recipe = {};
  recipe.size = sizeof recipe;
  recipe.seed = 7;
  recipe.symmetry = NONET_SYMMETRY_MIRROR;
  recipe.least_tenths = 20;
  std::vector<Grid> puzzles(3);
  std::vector<Grid> solutions(3);
  ASSERT_EQ(nonet_generate_batch(&recipe, 5, 3, bytes(puzzles), bytes(solutions)), NONET_OK);
  const Recipe same = {.seed = 7, .symmetry = Symmetry::mirror, .rating = Range{20, kNoCeiling}};
  EXPECT_EQ(puzzles[2], generate(same, 7).puzzle);
  EXPECT_EQ(solutions[2], oracle::smallest_solution(puzzles[2]));

  recipe.most_givens = 18;
  recipe.attempts = 2;
  EXPECT_EQ(nonet_generate(&recipe, 0, bytes(puzzles), nullptr), NONET_ERROR_GAVE_UP);
  EXPECT_EQ(puzzles[0], Grid());
  recipe.most_givens = 16;
  EXPECT_EQ(nonet_generate(&recipe, 0, bytes(puzzles), nullptr), NONET_ERROR_RECIPE);
  recipe.most_givens = 0;
  recipe.symmetry = 5;
  EXPECT_EQ(nonet_generate(&recipe, 0, bytes(puzzles), nullptr), NONET_ERROR_RECIPE);
  recipe.size = 0;
  EXPECT_EQ(nonet_generate(&recipe, 0, bytes(puzzles), nullptr), NONET_ERROR_SIZE);
}

TEST(C, RefusesBadArgumentsAndWritesNothing) {
  std::vector<Grid> puzzles(2);
  ASSERT_EQ(nonet_parse(kPuzzle, 81, bytes(puzzles)), NONET_OK);
  EXPECT_EQ(nonet_parse(kPuzzle, 80, bytes(puzzles)), NONET_ERROR_TEXT);
  EXPECT_EQ(puzzles[0], test::grid(kPuzzle));

  puzzles[1][80] = 10;
  std::vector<Grid> out(2);
  std::vector<std::uint8_t> verdicts(2);
  nonet_rating rating = {};
  EXPECT_EQ(nonet_solve_batch(bytes(puzzles), 2, bytes(out), verdicts.data()), NONET_ERROR_CELL);
  EXPECT_EQ(nonet_canon(bytes(puzzles[1]), bytes(out)), NONET_ERROR_CELL);
  EXPECT_EQ(nonet_check_batch(bytes(puzzles), SIZE_MAX, verdicts.data()), NONET_ERROR_SIZE);
  EXPECT_EQ(nonet_rate(bytes(puzzles), &rating, 4), NONET_ERROR_SIZE);
  EXPECT_EQ(nonet_rate(bytes(puzzles), nullptr, sizeof rating), NONET_ERROR_NULL);
  EXPECT_EQ(nonet_solve_batch(bytes(puzzles), 1, bytes(out), nullptr), NONET_ERROR_NULL);
  EXPECT_EQ(nonet_solve(nullptr, bytes(out)), NONET_ERROR_NULL);
  EXPECT_EQ(nonet_count(bytes(puzzles), 1, nullptr), NONET_ERROR_NULL);
  EXPECT_EQ(nonet_generate(nullptr, 0, bytes(out), nullptr), NONET_ERROR_NULL);
  EXPECT_EQ(nonet_parse(nullptr, 0, bytes(out)), NONET_ERROR_NULL);
  EXPECT_EQ(out, std::vector<Grid>(2));
  EXPECT_EQ(nonet_solve_batch(nullptr, 0, nullptr, nullptr), NONET_OK);
  EXPECT_STREQ(nonet_status_text(1000), "unknown status");
}

TEST(C, RefusesACountThatDoesNotFit) {
  std::vector<Grid> empty(1);
  std::uint64_t found = 0;
  EXPECT_EQ(nonet_count(bytes(empty), 0, &found), NONET_ERROR_OVERFLOW);
  EXPECT_EQ(found, UINT64_MAX);
}

}  // namespace
}  // namespace nonet

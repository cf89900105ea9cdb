// Counting without visiting, against the oracle and against published counts.
#include <gtest/gtest.h>

#include <fstream>
#include <string>
#include <vector>

#include <nonet/figures.hpp>

#include "grid/transform.hpp"
#include "search/large_count.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet::search::bands {
namespace {

constexpr std::string_view kNorvigs =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";
constexpr std::uint64_t kNorvigsCount = 148'357'268;

// Each symmetry that the sum divides out, and pencil marks that spoil them.
Marks puzzle_to_sum(Random& random, int kind) {
  const Grid solution = test::random_solution(random);
  Grid puzzle = solution;
  const auto blank_where = [&](auto test) {
    for (int cell = 0; cell < kCells; ++cell) puzzle[cell] = test(cell) ? 0 : puzzle[cell];
  };
  switch (kind) {
    case 0: blank_where([&](int) { return random.below(100) < 60; }); break;
    case 1: blank_where([&](int cell) { return cell < 27; }); break;
    case 2: blank_where([&](int cell) { return cell < 18 || cell % 9 > 6; }); break;
    case 3: blank_where([&](int cell) { return solution[cell] <= 3 || cell % 7 == 0; }); break;
    case 4: puzzle = test::random_givens(random, 24); break;
    default: {
      Marks marks = solution;
      for (DigitSet& cell : marks.cells) cell |= DigitSet::from_bits(random.next() & random.next());
      for (DigitSet& cell : marks.cells) cell.insert(1 + random.below(9));
      return Transform(random)(marks);
    }
  }
  return Transform(random)(puzzle);
}

TEST(SumOverDeals, AgreesWithTheOracleOnEveryTarget) {
  constexpr std::size_t kMost = 2000;
  Random random(44);
  int with_several = 0;
  for (int round = 0; round < 24; ++round) {
    const Marks puzzle = puzzle_to_sum(random, round % 6);
    const std::size_t expected = oracle::solutions(puzzle, kMost).size();
    if (expected == kMost) continue;
    with_several += expected > 1 ? 1 : 0;
    const Plan plan = plan_count(puzzle);
    for (const Engine* target : usable_engines())
      EXPECT_EQ(sum_deals(plan, {}, *target).narrow(), expected) << round << target->target;
  }
  EXPECT_GE(with_several, 12);
}

TEST(SumOverDeals, AgreesWithVisitingOnPencilMarksInSeveralPasses) {
  Random random(45);
  for (int round = 0; round < 3; ++round) {
    Marks puzzle = test::random_puzzle(random, 20);
    for (DigitSet& cell : puzzle.cells) {
      if (cell.size() > 1 && random.below(4) == 0) cell.erase(1 + random.below(9));
    }
    const std::uint64_t expected = count_by_visiting(puzzle, 0, {}).solutions;
    EXPECT_GT(expected, 1000U);
    EXPECT_EQ(sum_deals(plan_count(puzzle), {}, engine(), 1 << 20).narrow(), expected);
  }
}

TEST(SumOverDeals, GivesTheKnownCountsOfPermutedCopies) {
  std::ifstream file(TEST_DATA "/search/sparse-counts.tsv");
  Random random(46);
  std::string puzzle;
  std::string figures;
  std::string rest;
  std::getline(file, rest);
  int rows = 0;
  for (; file >> puzzle >> figures && std::getline(file, rest); ++rows)
    EXPECT_EQ(count_in_figures(Transform(random)(test::grid(puzzle))), figures) << puzzle;
  EXPECT_EQ(rows, 11);
}

TEST(Count, KeepsToItsLimitAndToItsType) {
  const Grid sparse = test::grid(kNorvigs);
  EXPECT_EQ(count(sparse, kNorvigsCount + 1), (Count{kNorvigsCount, false}));
  EXPECT_EQ(count(sparse, kNorvigsCount), (Count{kNorvigsCount, true}));
  EXPECT_EQ(count(sparse, 5'000'000), (Count{5'000'000, true}));
  const std::vector puzzles = {sparse, Grid{}};
  std::vector<Count> counts(2);
  count(puzzles, counts, 0);
  EXPECT_EQ(counts, (std::vector<Count>{{kNorvigsCount, false}, {UINT64_MAX, true}}));
  EXPECT_EQ(count_in_figures(sparse, [](std::uint64_t) { return false; }), std::nullopt);
}

TEST(BigCount, FitsUpToTheLastNumberOfItsType) {
  EXPECT_EQ(BigCount(UINT64_MAX).narrow(), UINT64_MAX);
  BigCount count(std::uint64_t{1} << 63);
  EXPECT_EQ((count *= 2).narrow(), std::nullopt);
  EXPECT_EQ(count.figures(), "18446744073709551616");
  EXPECT_EQ((BigCount(1'000'000'000'000'000'001) *= 100).figures(), "100000000000000000100");
}

}  // namespace
}  // namespace nonet::search::bands

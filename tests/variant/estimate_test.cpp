// Estimates, against counts that are known.
#include "variant/estimate.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "variant/counting.hpp"
#include "variant/engine/sampler.hpp"
#include "variant/samples.hpp"

namespace nonet::test {
namespace {

// How far an estimate is from the truth, in its own standard errors.
double errors_off(const variant::Estimate& found, double truth) {
  const double value = found.mantissa * std::pow(10.0, found.exponent);
  return (value - truth) / (found.error * value);
}

// A 6x6 with a few clues, all of which fit one grid.
Variant half_set(Random& random) {
  const Variant::Digits grid = shuffled_grid(6, random);
  Variant puzzle(6);
  for (const auto kind : {Rule::Kind::killer_cage, Rule::Kind::renban, Rule::Kind::thermometer}) {
    puzzle.rules.push_back(fitting_rule(kind, grid, 6, random));
  }
  return puzzle;
}

TEST(Estimate, IsExactWhereThatIsCheap) {
  EXPECT_EQ(variant::estimate(Variant(4))->exact, (Count{288, false}));
  Variant puzzle(6);
  for (int cell = 0; cell < 6; ++cell) puzzle.give(cell, cell + 1);
  EXPECT_EQ(variant::estimate(puzzle)->exact, (Count{28'200'960 / 720, false}));
  puzzle.rules = {{Rule::Kind::even, {0}}};
  EXPECT_EQ(variant::estimate(puzzle)->exact, (Count{0, false}));
}

TEST(Estimate, FindsThePublishedCounts) {
  Variant diagonal(9);
  variant::add_named_rule(diagonal, "diagonal");
  for (const auto& [puzzle, truth] : {std::pair{Variant(9), 6.670903752e21},
                                      {Variant(7), 61'479'419'904'000.0},
                                      {diagonal, 5.5613393399531520e16}}) {
    const variant::Estimate found = *variant::estimate(puzzle);
    EXPECT_LT(found.error, 0.05);
    EXPECT_LT(std::abs(errors_off(found, truth)), 3.5);
  }
}

// If the error is honest, the distances from the truth have a mean of 0 and a spread of 1.
TEST(Estimate, HasAnHonestError) {
  constexpr int kSeeds = 30;
  Variant puzzle(6);
  puzzle.rules = {{Rule::Kind::thermometer, {0, 1, 2}}, {Rule::Kind::thermometer, {5, 4, 3}}};
  // By renaming digits, the top row has each of its orders equally often.
  const double truth = 28'200'960.0 / 6 / 6;
  double sum = 0;
  double squares = 0;
  for (int seed = 0; seed < kSeeds; ++seed) {
    const double off = errors_off(*variant::estimate(puzzle, {}, seed), truth);
    sum += off;
    squares += off * off;
  }
  EXPECT_NEAR(sum / kSeeds, 0, 0.55);
  EXPECT_NEAR(std::sqrt(squares / kSeeds), 1, 0.4);
}

TEST(Estimate, EvenTheNarrowestSamplesAreUnbiased) {
  constexpr int kSamples = 1500;
  Random random(1);
  for (int round = 0; round < 3; ++round) {
    Variant puzzle = half_set(random);
    const Variant::Digits grid = *solve_any(puzzle);
    for (int cell = 30; cell < 36; ++cell) puzzle.give(cell, grid.at(cell));
    const auto truth = static_cast<double>(slow_solutions(puzzle).size());
    const variant::Model model = variant::model_of(puzzle);
    variant::Sampler sampler(model, Random(round), [](auto) { return true; });
    EXPECT_EQ(sampler.sample(1, 1e9), truth);
    double sum = 0;
    for (int i = 0; i < kSamples; ++i) sum += sampler.sample(1, 2);
    EXPECT_NEAR(sum / kSamples / truth, 1, 0.06);
  }
}

TEST(Estimate, GivesUpWhenTheBudgetIsSpent) {
  EXPECT_FALSE(variant::estimate(Variant(12), {.guesses = 20'000}));
}

TEST(Counting, AroundTheRulesAgreesWithTheReferee) {
  Random random(2);
  const Budget endless;
  for (int round = 0; round < 60; ++round) {
    const Variant::Digits grid = shuffled_grid(9, random);
    Variant puzzle = with_open_start(grid, 9, 24);
    for (int i = 0; i < 2; ++i) {
      puzzle.rules.push_back(fitting_rule(random_mark_kind(random), grid, 9, random));
    }
    const auto ruled = variant::few_ruled_cells(puzzle);
    if (!ruled) continue;
    const std::uint64_t truth = slow_solutions(puzzle).size();
    variant::Purse purse(endless);
    EXPECT_EQ(variant::count_around(*ruled, puzzle, 0, purse), (Count{truth, false}));
    EXPECT_EQ(variant::count_around(*ruled, puzzle, 5, purse),
              (Count{std::min<std::uint64_t>(truth, 5), truth >= 5}));
  }
}

// With few givens many digits are twins, of which only one is tried where it fails.
TEST(Counting, LosesNoSolutionToTwinDigits) {
  for (const int size : {4, 5}) {
    for (const auto kind : {Rule::Kind::antiknight, Rule::Kind::antiking}) {
      Variant puzzle(size);
      puzzle.give(0, 1);
      puzzle.rules = {{kind}};
      const variant::Model model = variant::model_of(puzzle);
      std::size_t found = 0;
      variant::Search(model).run(
          puzzle.candidates, [&](auto) { return ++found > 0; }, [](auto) { return true; });
      EXPECT_EQ(found, slow_solutions(puzzle).size());
    }
  }
}

}  // namespace
}  // namespace nonet::test

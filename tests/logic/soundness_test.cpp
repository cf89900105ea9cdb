// What must hold of every explanation and rating, over thousands of puzzles.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include <nonet/explain.hpp>

#include "logic/proof/checker.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

constexpr std::string_view kBeyondTheTechniques =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

Grid minimal_puzzle(Grid puzzle, Random& random) {
  std::array<int, kCells> order{};
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  for (const int cell : order) {
    const std::uint8_t digit = std::exchange(puzzle[cell], 0);
    if (check(puzzle) != Verdict::unique) puzzle[cell] = digit;
  }
  return puzzle;
}

// Pencil marks with no givens to speak of, and far more candidates than givens would leave.
Marks crowded_marks(const Grid& solution, Random& random) {
  Marks marks = solution;
  for (int tries = 0; tries < 450; ++tries) {
    Marks wider = marks;
    wider[random.below(kCells)].insert(1 + random.below(9));
    if (check(wider) == Verdict::unique) marks = wider;
  }
  return marks;
}

void expect_sound(const Step& step, const Position& position, const Grid& solution) {
  EXPECT_EQ(proof::fault_in(step, position), "") << describe(step).title;
  for (const auto [cell, digit] : step.placements) {
    EXPECT_TRUE(digit == solution[cell] && position.placed[cell] == 0) << describe(step).title;
  }
  for (const auto [cell, digit] : step.eliminations) {
    EXPECT_TRUE(digit != solution[cell] && position.candidates[cell].contains(digit))
        << describe(step).title;
  }
}

// Returns the titles of the steps.
std::set<std::string> expect_sound(const Marks& puzzle, const Grid& solution,
                                   Style style = Style::explainer) {
  SCOPED_TRACE(test::text(puzzle.singles()));
  const Explanation explanation = explain(puzzle, {style});
  Position position = explanation.start;
  std::set<std::string> titles;
  for (const Step& step : explanation.steps) {
    expect_sound(step, position, solution);
    position.apply(step);
    if (step.technique > Technique::hidden_single) titles.insert(describe(step).title);
  }
  EXPECT_EQ(position.placed, solution);
  return titles;
}

TEST(Explain, NeverContradictsTheSolution) {
  Random random(1);
  std::set<std::string> titles;
  for (int i = 0; i < 3000; ++i) {
    const Grid solution = test::random_solution(random);
    titles.merge(expect_sound(minimal_puzzle(solution, random), solution));
  }
  for (const char* rare : {"Swordfish", "Unique loop, type 1", "BUG, type 1", "BUG, type 2",
                           "BUG, type 3", "BUG, type 4", "Aligned triplet exclusion", "Y-cycle",
                           "Nishio", "Region forcing chains", "Dynamic forcing chains"}) {
    EXPECT_TRUE(titles.contains(rare)) << rare;
  }
}

TEST(Explain, InThePlayersStyleNeverContradictsTheSolution) {
  Random random(3);
  std::set<std::string> titles;
  for (int i = 0; i < 600; ++i) {
    const Grid solution = test::random_solution(random);
    titles.merge(expect_sound(minimal_puzzle(solution, random), solution, Style::players));
  }
  for (const std::string& title : titles) {
    EXPECT_FALSE(title.starts_with("Direct") || title.starts_with("Aligned")) << title;
  }
  EXPECT_TRUE(titles.contains("Grouped AIC"));
}

TEST(Explain, WorksFromPencilMarks) {
  Random random(2);
  for (int i = 0; i < 12; ++i) {
    const Grid solution = test::random_solution(random);
    expect_sound(crowded_marks(solution, random), solution,
                 i % 2 == 0 ? Style::explainer : Style::players);
  }
}

TEST(Explain, GoesOnByTrialWhereTheTechniquesRunOut) {
  const Grid puzzle = test::grid(kBeyondTheTechniques);
  EXPECT_TRUE(expect_sound(puzzle, oracle::smallest_solution(puzzle)).contains("Trial"));
  const Rating rating = rate(puzzle);
  EXPECT_EQ(to_string(rating.difficulty), "10.0+");
  EXPECT_EQ(rating.hardest, Technique::nested_chains);
}

TEST(Rate, IsAViewOfTheExplanation) {
  Random random(4);
  std::vector<Grid> puzzles(150);
  for (Grid& puzzle : puzzles) puzzle = minimal_puzzle(test::random_solution(random), random);
  std::vector<Rating> ratings(puzzles.size());
  rate(puzzles, ratings);
  const auto tenths = [](const Step& step) { return step.difficulty.tenths; };
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    const std::vector<Step> steps = explain(puzzles[i]).steps;
    const std::vector<Step> hinted = hint(puzzles[i]).steps;
    EXPECT_TRUE(std::ranges::equal(hinted, std::span(steps).first(hinted.size())));
    EXPECT_EQ(hinted.back().placements.size(), 1);

    const Step hardest = std::ranges::max(steps, {}, tenths);
    Rating expected = {Verdict::unique, hardest.difficulty, steps[0].difficulty,
                       std::ranges::max(hinted, {}, tenths).difficulty, hardest.technique};
    for (const Step& step : steps) ++expected.counts[static_cast<int>(step.technique)];
    EXPECT_EQ(ratings[i], expected) << puzzles[i];
  }
}

TEST(Rate, StopsAtACeilingWithATrueLowerBound) {
  Random random(5);
  for (int i = 0; i < 100; ++i) {
    const Grid puzzle = minimal_puzzle(test::random_solution(random), random);
    const Rating whole = rate(puzzle);
    EXPECT_EQ(rate(puzzle, whole.difficulty.tenths), whole);
    const int ceiling = random.below(whole.difficulty.tenths);
    const Difficulty bound = rate(puzzle, ceiling).difficulty;
    EXPECT_TRUE(bound.at_least);
    EXPECT_GT(bound.tenths, ceiling);
    EXPECT_LE(bound.tenths, whole.difficulty.tenths);
  }
}

TEST(Rate, GivesOnlyTheVerdictUnlessThereIsOneSolution) {
  EXPECT_EQ(rate(Grid()), Rating{.verdict = Verdict::multiple});
  EXPECT_EQ(rate(Grid{{1, 1}}), Rating{.verdict = Verdict::clash});
  EXPECT_TRUE(explain(Grid()).steps.empty());
  Random random(6);
  EXPECT_EQ(rate(test::random_solution(random)), Rating{.verdict = Verdict::unique});
}

TEST(Band, ChangesAtItsStatedRatings) {
  EXPECT_EQ(band_of(14), Band::easy);
  EXPECT_EQ(band_of(15), Band::medium);
  EXPECT_EQ(band_of(24), Band::medium);
  EXPECT_EQ(band_of(25), Band::hard);
  EXPECT_EQ(band_of(49), Band::hard);
  EXPECT_EQ(band_of(50), Band::diabolical);
}

}  // namespace
}  // namespace nonet

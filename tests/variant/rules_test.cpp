// Each rule, alone and in company, against the referee.
#include <gtest/gtest.h>

#include "variant/engine/constraints.hpp"
#include "variant/samples.hpp"

namespace nonet::test {
namespace {

std::vector<Variant::Digits> listed(const Variant& puzzle) {
  std::vector<Variant::Digits> solutions;
  EXPECT_TRUE(for_each_solution(puzzle, [&](const Variant::Digits& digits) {
    solutions.push_back(digits);
    return true;
  }));
  return solutions;
}

// Returns the number of solutions.
std::size_t expect_as_referee(const Variant& puzzle) {
  EXPECT_EQ(why_invalid(puzzle), std::nullopt);
  const auto solutions = slow_solutions(puzzle);
  EXPECT_EQ(count(puzzle, 0)->solutions, solutions.size());
  EXPECT_TRUE(listed(puzzle) == solutions);
  EXPECT_EQ(solve(puzzle)->digits, solutions.empty() ? Variant::Digits() : solutions[0]);
  Variant::Candidates seen(puzzle.candidates.size());
  for (const Variant::Digits& solution : solutions) {
    for (std::size_t cell = 0; cell < seen.size(); ++cell) seen[cell] |= 1U << (solution[cell] - 1);
  }
  EXPECT_EQ(possible(puzzle), seen);
  return solutions.size();
}

class EachRule : public testing::TestWithParam<int> {};

TEST_P(EachRule, CountsAsTheRefereeDoes) {
  const auto kind = static_cast<Rule::Kind>(GetParam());
  SCOPED_TRACE(variant::type_of(kind).name);
  Random random(GetParam());
  const bool has_more = variant::type_of(kind).more != variant::More::nothing;
  bool narrowed = false;
  for (const auto& [n, open] : {std::pair{4, 16}, {5, 15}, {6, 18}, {9, 18}, {12, 24}, {18, 28}}) {
    for (int round = 0; round < (variant::is_for_whole_grid(kind) && !has_more ? 1 : 4); ++round) {
      const Variant::Digits grid = shuffled_grid(n, random);
      Variant puzzle = with_open_start(grid, n, open);
      const std::size_t without = count(puzzle, 0)->solutions;
      puzzle.rules = {round == 0 ? random_rule(kind, n, random)
                                 : fitting_rule(kind, grid, n, random)};
      narrowed |= expect_as_referee(puzzle) < without;
    }
  }
  EXPECT_TRUE(narrowed);
}

INSTANTIATE_TEST_SUITE_P(All, EachRule, testing::Range<int>(0, variant::kRuleTypes.size()));

TEST(Rules, HoldTogether) {
  Random random(1);
  int solvable = 0;
  for (int round = 0; round < 150; ++round) {
    const int n = round % 3 == 0 ? 6 : 4;
    const Variant::Digits grid = shuffled_grid(n, random);
    Variant puzzle = with_open_start(grid, n, 16);
    for (int i = random.below(4); i >= 0; --i) {
      puzzle.rules.push_back(fitting_rule(random_mark_kind(random), grid, n, random));
    }
    solvable += expect_as_referee(puzzle) > 0 ? 1 : 0;
  }
  EXPECT_GT(solvable, 100);
}

TEST(Rules, EachCanBeAnAlternative) {
  Random random(4);
  for (std::size_t i = 0; i < 4 * variant::kRuleTypes.size(); ++i) {
    const auto kind = static_cast<Rule::Kind>(i / 4);
    if (variant::is_for_whole_grid(kind)) continue;
    SCOPED_TRACE(variant::type_of(kind).name);
    const Variant::Digits grid = shuffled_grid(4, random);
    Variant puzzle(4);
    puzzle.rules = {{.kind = Rule::Kind::any_of,
                     .parts = {fitting_rule(kind, grid, 4, random), random_rule(kind, 4, random)}}};
    expect_as_referee(puzzle);
  }
}

TEST(Rules, PatternsMatchAsTheStandardLibrarySays) {
  Random random(5);
  for (int round = 0; round < 150; ++round) {
    Variant puzzle(4);
    puzzle.rules = {random_rule(Rule::Kind::regex, 4, random)};
    EXPECT_EQ(count(puzzle, 0)->solutions, slow_solutions(puzzle).size())
        << puzzle.rules[0].pattern;
  }
}

TEST(Rules, MarksAreExemptFromTheNegativeRules) {
  using enum Rule::Kind;
  Random random(2);
  for (int round = 0; round < 6; ++round) {
    const int n = 4 + round % 2 * 2;
    const Variant::Digits grid = shuffled_grid(n, random);
    Variant puzzle = with_open_start(grid, n, 16);
    puzzle.rules = {{nonconsecutive}, {negative_ratio}, {negative_xv}};
    const int times = 2 + round % 3;
    for (const auto& [a, b] : variant::adjacent_pairs(n)) {
      const auto [low, high] = std::minmax(grid[a], grid[b]);
      if (high == times * low) puzzle.rules.push_back({ratio, {b, a}, times});
      if (high == low + 1) puzzle.rules.push_back({difference, {a, b}});
      if ((low + high) % 5 == 0) puzzle.rules.push_back({xv, {a, b}, low + high});
    }
    const std::size_t solutions = expect_as_referee(puzzle);
    EXPECT_TRUE(times != 2 || solutions > 0);
  }
}

TEST(Rules, SumsThatFollowFromTheHousesLoseNoSolution) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Variant::Digits grid = shuffled_grid(6, random);
    Variant puzzle = with_open_start(grid, 6, 24);
    for (int i = 0; i < 5; ++i) {
      const auto kind = i < 4 ? Rule::Kind::killer_cage : Rule::Kind::arrow;
      puzzle.rules.push_back(fitting_rule(kind, grid, 6, random));
    }
    const variant::Model model = variant::model_of(puzzle);
    for (const variant::Equation& equation : variant::implied_equations(model)) {
      int total = 0;
      for (const auto [cell, weight] : equation.terms) total += weight * grid[cell];
      EXPECT_TRUE(total == equation.total || !Referee(puzzle, grid).accepts());
    }
  }
}

}  // namespace
}  // namespace nonet::test

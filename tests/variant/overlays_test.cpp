// The search by whole digits, on its own, against the referee.
#include "variant/engine/overlays.hpp"

#include <gtest/gtest.h>

#include "variant/samples.hpp"

namespace nonet::test {
namespace {

// Nothing if the grid was too loose.
std::optional<std::vector<Variant::Digits>> overlaid(const Variant& puzzle) {
  const variant::Model model = variant::model_of(puzzle);
  EXPECT_TRUE(variant::suits_overlays(model));
  std::vector<Variant::Digits> found;
  const auto note = [&](std::span<const std::uint8_t> digits) {
    found.emplace_back(digits.begin(), digits.end());
    return true;
  };
  const auto go_on = [](std::uint64_t) { return true; };
  if (!variant::search_by_overlays(model, puzzle.candidates, note, go_on)) {
    EXPECT_TRUE(found.empty());
    return std::nullopt;
  }
  std::ranges::sort(found, std::ranges::lexicographical_compare);
  return found;
}

TEST(Overlays, FindWhatTheRefereeDoesInAnyHouses) {
  Random random(4);
  std::size_t solutions = 0;
  for (int round = 0; round < 120; ++round) {
    const int n = 4 + round % 6;
    const Variant::Digits grid = shuffled_grid(n, random);
    Variant puzzle = with_open_start(grid, n, 3 * n);
    Rule house = {Rule::Kind::extra_region};
    for (int digit = 1; digit <= n; ++digit) {
      // Two cells with one digit may trade regions, and any cell of each digit makes a house.
      Numbers cells;
      for (int cell = 0; cell < n * n; ++cell) {
        if (grid[cell] == digit) cells.push_back(cell);
      }
      std::swap(puzzle.regions[cells[random.below(n)]], puzzle.regions[cells[random.below(n)]]);
      house.cells.push_back(cells[random.below(n)]);
    }
    if (round % 5 == 0) house.cells.resize(3);
    if (round % 7 == 0) puzzle.candidates[random.below(3 * n)] &= random.below(1 << n);
    if (round / 6 % 2 == 0) puzzle.rules = {house};
    const auto expected = slow_solutions(puzzle);
    EXPECT_TRUE(overlaid(puzzle) == expected) << round;
    solutions += expected.size();
  }
  EXPECT_GT(solutions, 300U);
}

TEST(Overlays, FindWhatTheRefereeDoesWithLinkedCells) {
  using enum Rule::Kind;
  Random random(5);
  std::size_t solutions = 0;
  for (int round = 0; round < 90; ++round) {
    const int n = 4 + round % 6;
    const Variant::Digits grid = shuffled_grid(n, random);
    Variant puzzle = with_open_start(grid, n, 3 * n);
    for (const Rule::Kind kind : {minimum, round % 5 < 2 ? whispers : ratio}) {
      puzzle.rules.push_back(fitting_rule(kind, grid, n, random));
    }
    if (round == 1) {
      puzzle = with_open_start(grid, n, n * n - 1);
      puzzle.rules = {{nonconsecutive}};
    }
    const auto expected = slow_solutions(puzzle);
    EXPECT_TRUE(overlaid(puzzle) == expected) << round;
    solutions += expected.size();
  }
  EXPECT_GT(solutions, 100U);
}

TEST(Overlays, LeaveALooseGridToTheOtherEngines) {
  Variant puzzle(9);
  std::ranges::fill(puzzle.regions, Variant::kNoRegion);
  EXPECT_FALSE(overlaid(puzzle));
  EXPECT_EQ(count(puzzle, 100), (Count{100, true}));
}

}  // namespace
}  // namespace nonet::test

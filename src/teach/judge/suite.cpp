#include "teach/judge/suite.hpp"

#include <array>

#include "grid/houses.hpp"
#include "teach/judge/ladder.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

struct Probe {
  std::string_view name;
  Grid (*make)(Random&);
};

// Each cell is a given in one of the three parts, and a blank in the other two.
template <int Part>
Grid third_of_the_cells(Random& random) {
  return with_givens_at(random,
                        [](int cell) { return (row_of(cell) + column_of(cell)) % 3 == Part; });
}

Grid blank_houses(Random& random) {
  return with_givens_at(random, [](int cell) {
    return row_of(cell) % 8 != 0 && column_of(cell) % 8 != 0 && box_of(cell) != 4;
  });
}

Grid last_cell_only(Random& random) {
  return with_givens_at(random, [](int cell) { return cell == kCells - 1; });
}

constexpr auto kProbes = std::to_array<Probe>({
    {"the sample", [](Random&) { return sample(); }},
    {"a full grid", full_grid},
    {"one blank: a 1 in the first cell", [](Random& random) { return one_blank(random, 0, 1); }},
    {"one blank: a 9 in the last cell", [](Random& random) { return one_blank(random, 80, 9); }},
    {"singles only, in one pass", singles_in_order},
    {"singles only, in several passes", singles_in_passes},
    {"no house with a single blank", no_lone_blank},
    {"needs a guess", needs_guess},
    {"needs deep backtracking", needs_deep_backtracking},
    {"several solutions: two", two_solutions},
    {"several solutions: dozens", many_solutions},
    {"the empty grid", [](Random&) { return Grid(); }},
    {"one given, in the last cell", last_cell_only},
    {"blank rows, columns and a box", blank_houses},
    {"givens in every position, 1 of 3", third_of_the_cells<0>},
    {"givens in every position, 2 of 3", third_of_the_cells<1>},
    {"givens in every position, 3 of 3", third_of_the_cells<2>},
});

struct Step {
  std::string_view name;
  std::uint64_t calls;
  Rung (*make)(std::uint64_t calls, Random&) = make_rung;
};

constexpr std::string_view kLadder = "ladder of costlier backtracking";
constexpr std::string_view kBeyond = "ladder, beyond the promise";

constexpr auto kSteps = std::to_array<Step>({
    {kLadder, 3'000},
    {kLadder, 10'000},
    {kLadder, 30'000},
    {kLadder, 100'000},
    {kLadder, 300'000},
    {kLadder, 1'000'000},
    {kLadder, 2'000'000},
    {"ladder: the top of the promise", kMostCountedCalls},
    {kBeyond, 10'000'000},
    {kBeyond, 30'000'000},
    {"ladder: a well-known bad case", kWellKnownCalls,
     [](std::uint64_t calls, Random&) { return Rung{well_known_worst(), calls}; }},
    {"ladder: the worst that was found", 100'000'000, make_worst_rung},
});

}  // namespace

int count_tests(Level level) {
  int tests = kProbes.size();
  for (const Step& step : kSteps) {
    if (level == Level::brutal || step.calls <= kMostCountedCalls) ++tests;
  }
  return tests;
}

Test make_test(std::uint64_t seed, int index) {
  Random random(seed, index);
  if (index < std::ssize(kProbes)) {
    const Grid puzzle = kProbes[index].make(random);
    return {kProbes[index].name, puzzle, calls_of(puzzle)};
  }
  const Step& step = kSteps[index - kProbes.size()];
  const Rung rung = step.make(step.calls, random);
  return {step.name, rung.puzzle, rung.calls, rung.estimated, true};
}

}  // namespace nonet::judge

#include "teach/judge/suite.hpp"

#include <algorithm>
#include <array>

#include "grid/houses.hpp"
#include "teach/judge/ladder.hpp"
#include "teach/judge/puzzles.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::judge {
namespace {

enum class Solutions : std::uint8_t { one, any };

struct Probe {
  Wording name;
  Grid (*make)(Random&);
  Solutions solutions = Solutions::one;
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
    {"the sample"_msg, [](Random&) { return sample(); }},
    {"one blank: a 1 in the first cell"_msg,
     [](Random& random) { return one_blank(random, 0, 1); }},
    {"one blank: a 9 in the last cell"_msg,
     [](Random& random) { return one_blank(random, 80, 9); }},
    {"singles only, in one pass"_msg, singles_in_order},
    {"singles only, in several passes"_msg, singles_in_passes},
    {"no house with a single blank"_msg, no_lone_blank},
    {"needs a guess"_msg, needs_guess},
    {"needs deep backtracking"_msg, needs_deep_backtracking},
    {"several solutions: two"_msg, two_solutions, Solutions::any},
    {"several solutions: dozens"_msg, many_solutions, Solutions::any},
    {"the empty grid"_msg, [](Random&) { return Grid(); }, Solutions::any},
    {"one given, in the last cell"_msg, last_cell_only, Solutions::any},
    {"blank rows, columns and a box"_msg, blank_houses, Solutions::any},
    {"givens in every position, 1 of 3"_msg, third_of_the_cells<0>, Solutions::any},
    {"givens in every position, 2 of 3"_msg, third_of_the_cells<1>, Solutions::any},
    {"givens in every position, 3 of 3"_msg, third_of_the_cells<2>, Solutions::any},
});

struct Step {
  Wording name;
  std::uint64_t calls;
  Rung (*make)(std::uint64_t calls, Random&) = make_rung;
};

constexpr Wording kLadder = "ladder of costlier backtracking"_msg;
constexpr Wording kBeyond = "ladder, beyond the promise"_msg;

constexpr auto kSteps = std::to_array<Step>({
    {kLadder, 3'000},
    {kLadder, 10'000},
    {kLadder, 30'000},
    {kLadder, 100'000},
    {kLadder, 300'000},
    {kLadder, 1'000'000},
    {kLadder, 2'000'000},
    {"ladder: the top of the promise"_msg, kMostCountedCalls},
    {kBeyond, 10'000'000},
    {kBeyond, 30'000'000},
    {"ladder: a well-known bad case"_msg, kWellKnownCalls,
     [](std::uint64_t calls, Random&) { return Rung{well_known_worst(), calls}; }},
    {"ladder: the worst that was found"_msg, 100'000'000, make_worst_rung},
});

// Somebody's own cases may be many and hard, so counting their calls must not take long.
Test counted_test(Message name, const Grid& puzzle) {
  constexpr std::uint64_t kBudget = 1'000'000;
  const auto [ending, board] = textbook::attempt(textbook::tables, puzzle, kBudget);
  return {std::move(name), puzzle, board.calls,
          ending == textbook::Ending::gave_up ? Test::Count::cut_short : Test::Count::exact};
}

}  // namespace

Suite::Suite(Level level, std::uint64_t seed, Form form) : seed_(seed), form_(form) {
  for (int probe = 0; probe < std::ssize(kProbes); ++probe) {
    if (form == Form::program || kProbes[probe].solutions == Solutions::one)
      probes_.push_back(probe);
  }
  const int steps = std::ranges::count_if(kSteps, [&](const Step& step) {
    return level == Level::brutal || step.calls <= kMostCountedCalls;
  });
  size_ = std::ssize(probes_) + steps + 1;
}

void Suite::replace_with(std::vector<Case> cases) {
  cases_ = std::move(cases);
  size_ = std::ssize(cases_);
  tests_.clear();
}

const Test& Suite::operator[](int index) {
  while (std::ssize(tests_) <= index) tests_.push_back(make_test(std::ssize(tests_)));
  return tests_[index];
}

// The full grid is last: many programs fail there, and it matters least.
Test Suite::make_test(int index) const {
  if (!cases_.empty()) return counted_test(cases_[index].name, cases_[index].puzzle);
  Random random(seed_, index);
  if (index == size_ - 1) return counted_test("a full grid"_msg, full_grid(random));
  if (index < std::ssize(probes_)) {
    const Probe& probe = kProbes[probes_[index]];
    return counted_test(probe.name, probe.make(random));
  }
  const Step& step = kSteps[index - probes_.size()];
  const Rung rung = step.make(step.calls, random);
  return {step.name, rung.puzzle, rung.calls,
          rung.estimated ? Test::Count::estimated : Test::Count::exact, true};
}

Test Suite::random_test(std::uint64_t index) const {
  Random random(~seed_, index);
  const bool unique = form_ != Form::program || index % 2 == 0;
  return counted_test("random test {number}"_msg.with({{"number", index + 1}}),
                      any_puzzle(random, unique));
}

}  // namespace nonet::judge

// The advice, on a learner's program that has any one or two of the classic mistakes.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "grid/houses.hpp"
#include "teach/judge/judge.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

enum class Slip : std::uint8_t {
  no_box_check,
  no_column_check,
  no_stop,
  undoes_answer,
  no_reset,
  no_nine,
  skips_last_cell,
  small_array,
  singles_only,
  caps_steps,
  needs_a_blank,
  no_spaces,
  one_line,
  transposes,
  returns_one
};
using Slips = std::set<Slip>;

class Learner {
 public:
  Learner(Slips slips, const Grid& puzzle, double seconds)
      : slips_(std::move(slips)),
        grid_(puzzle),
        blanks_(blanks_of(puzzle)),
        most_calls_(seconds * kCallsASecond) {
    if (has(Slip::skips_last_cell)) std::erase(blanks_, kCells - 1);
    if (has(Slip::small_array) && blanks_.size() > 50) blanks_.resize(50);
  }

  Run run() {
    if (has(Slip::needs_a_blank) && grid_.givens() == kCells) return {.usage = {.exit_status = 1}};
    if (has(Slip::singles_only)) {
      for (std::size_t pass = 0; pass < blanks_.size(); ++pass) fill_singles();
    } else {
      search(0);
    }
    if (!has(Slip::no_stop) || has(Slip::singles_only)) print();
    run_.usage.cpu_seconds = calls_ / kCallsASecond;
    run_.usage.exit_status = has(Slip::returns_one) ? 1 : 0;
    if (calls_ > most_calls_)
      run_.usage = {.signal = 9, .breach = Breach::time, .cpu_seconds = calls_ / kCallsASecond};
    return run_;
  }

 private:
  static constexpr double kCallsASecond = 1e5;

  [[nodiscard]] bool has(Slip slip) const { return slips_.contains(slip); }

  [[nodiscard]] DigitSet digits_for(int cell) const {
    DigitSet digits = DigitSet::all() - DigitSet{has(Slip::no_nine) ? 9 : 0};
    const auto [row, column, box] = houses_of(cell);
    for (const int house :
         {row, has(Slip::no_column_check) ? row : column, has(Slip::no_box_check) ? row : box}) {
      for (const int other : kHouseCells[house]) digits.erase(grid_[other]);
    }
    return digits;
  }

  void fill_singles() {
    for (const int cell : blanks_) {
      if (grid_[cell] == 0 && digits_for(cell).size() == 1) grid_[cell] = digits_for(cell).lowest();
    }
  }

  // Returns whether to stop.
  bool search(std::size_t depth) {
    if (++calls_ > most_calls_ || run_.flooded()) return true;
    if (depth == blanks_.size()) {
      if (has(Slip::no_stop)) print();
      return !has(Slip::no_stop) && !has(Slip::undoes_answer);
    }
    if (has(Slip::caps_steps) && calls_ > 5000) return false;
    for (const int digit : digits_for(blanks_[depth])) {
      grid_[blanks_[depth]] = digit;
      if (search(depth + 1)) return true;
      if (!has(Slip::no_reset)) grid_[blanks_[depth]] = 0;
    }
    return false;
  }

  void print() {
    if (calls_ > most_calls_) return;
    std::string text = to_string(has(Slip::transposes) ? transposed(grid_) : grid_,
                                 has(Slip::no_spaces) ? Layout::rows : Layout::grid);
    if (has(Slip::one_line)) std::ranges::replace(text, '\n', ' ');
    run_.output += text + '\n';
  }

  const Slips slips_;
  Grid grid_;
  std::vector<int> blanks_;
  const double most_calls_;
  double calls_ = 0;
  Run run_;
};

// The rest of the ladder would only take time.
Suite short_suite() {
  Suite suite(Level::standard, 1);
  std::vector<Case> cases;
  for (int index = 0; suite[index].calls < 20'000; ++index) {
    cases.push_back({{}, suite[index].puzzle});
  }
  Random random(1);
  cases.push_back({{}, full_grid(random)});
  suite.replace_with(cases);
  return suite;
}

Judgement judge_learner(const Slips& slips, const Plan& plan = {}) {
  static Suite suite = short_suite();
  const auto runner = [&](std::string_view input, const Limits& limits) {
    return Learner(slips, parse(input).puzzle, limits.seconds).run();
  };
  return judge_program({runner, {1, 1 << 28}, {}}, suite, plan);
}

// Words of advice, and the slips of which any one makes them true.
struct Claim {
  std::string_view words;
  Slips slips;
};

const std::vector<Claim>& claims() {
  using enum Slip;
  static const std::vector<Claim> all = {
      {"Its box check", {no_box_check}},
      {"Its column check", {no_column_check}},
      {"whether a digit fits", {no_box_check, no_column_check}},
      {"the search goes on", {no_stop}},
      {"undoes its answer", {undoes_answer}},
      {"does not back up", {no_reset}},
      {"the digit 9", {no_nine}},
      {"the cell r9c9", {skips_last_cell}},
      {"more than 50 blanks", {small_array}},
      {"fills only singles", {singles_only}},
      {"cap on its steps", {caps_steps}},
      {"at least one blank", {needs_a_blank}},
      {"--layout rows", {no_spaces}},
      {"Print nine lines", {one_line}},
      {"Rows and columns change", {transposes}},
      {"exit status 0", {returns_one}},
      {"how it starts, reads and prints", {returns_one}},
  };
  return all;
}

bool says(const Failure& failure, std::string_view words) {
  return failure.mistake.en.find(words) != std::string::npos;
}

TEST(Mistake, AdviceIsTrueOfEveryPair) {
  constexpr int kSlips = static_cast<int>(Slip::returns_one) + 1;
  int undecided = 0;
  for (int first = 0; first < kSlips; ++first) {
    for (int second = first; second < kSlips; ++second) {
      const Slips slips = {static_cast<Slip>(first), static_cast<Slip>(second)};
      const Failure failure = judge_learner(slips).failures.at(0);
      SCOPED_TRACE(testing::Message() << first << " and " << second << ": " << failure.mistake.en);
      bool known = false;
      for (const Claim& claim : claims()) {
        if (!says(failure, claim.words)) continue;
        known = true;
        EXPECT_NE(std::ranges::find_first_of(slips, claim.slips), slips.end());
      }
      EXPECT_TRUE(known || (first != second && says(failure, "None of the classic ones")));
      undecided += !known;
    }
  }
  EXPECT_LE(undecided, 2);
}

TEST(Mistake, FullGridsAreNotCalledUnfinished) {
  const Failure failure = judge_learner({Slip::no_box_check, Slip::no_stop}).failures.at(0);
  EXPECT_FALSE(says(failure, "unfinished"));
  EXPECT_TRUE(says(failure, "the search goes on") && says(failure, "Its box check"));
}

// The advice for a program that prints a right answer each time, and is then killed if `late`.
Failure judge_late(bool (*late)(const Grid&)) {
  Suite suite = short_suite();
  const auto runner = [&](std::string_view input, const Limits& limits) {
    const Grid puzzle = parse(input).puzzle;
    Run run = Learner({}, puzzle, 1).run();
    if (late(puzzle))
      run.usage = {.signal = 9, .breach = Breach::time, .cpu_seconds = limits.seconds};
    return run;
  };
  return judge_program({runner, {1, 1 << 28}, {}}, suite, {}).failures.at(0);
}

TEST(Mistake, AnAnswerAtTheLimitIsSlowUnlessTheProgramNeverStops) {
  const Failure slow = judge_late(takes_long_search);
  EXPECT_TRUE(says(slow, "too slow")) << slow.mistake.en;
  const Failure endless =
      judge_late([](const Grid& puzzle) { return takes_long_search(puzzle) || puzzle == Grid(); });
  EXPECT_TRUE(says(endless, "runs on")) << endless.mistake.en;
}

TEST(Mistake, KeepingOnReportsEachKindOnce) {
  const Slips slips = {Slip::no_stop, Slip::needs_a_blank};
  EXPECT_EQ(judge_learner(slips).failures.size(), 1U);
  const Judgement judgement = judge_learner(slips, {.keep_going = true});
  ASSERT_EQ(judgement.failures.size(), 2U);
  EXPECT_GT(
      std::ranges::count_if(judgement.results, [](auto& result) { return !result.trial.passed(); }),
      2);
  EXPECT_TRUE(says(judgement.failures[0], "every solution"));
  EXPECT_TRUE(says(judgement.failures[1], "at least one blank"));
}

}  // namespace
}  // namespace nonet::judge

// The judge's reasoning, on programs that are functions.
#include <gtest/gtest.h>

#include "teach/judge/json.hpp"
#include "teach/judge/puzzles.hpp"
#include "teach/judge/stepper.hpp"
#include "teach/judge/transcript.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::judge {
namespace {

constexpr Limits kOneSecond = {1, 1 << 28};

Suite& standard_suite() {
  static Suite suite(Level::standard, 1);
  return suite;
}

// A textbook method, on a machine that makes so many calls a second.
Runner textbook_runner(textbook::Method method, double calls_a_second) {
  return [=](std::string_view input, const Limits& limits) {
    const auto budget = static_cast<std::uint64_t>(calls_a_second * limits.seconds);
    const auto [ending, board] = textbook::attempt(method, parse(input).puzzle, budget);
    nonet::Run run = {.usage = {.cpu_seconds = static_cast<double>(board.calls) / calls_a_second}};
    if (ending == textbook::Ending::gave_up) {
      run.usage.breach = Breach::time;
    } else {
      run.output = to_string(board.grid, Layout::grid);
    }
    return run;
  };
}

TEST(Judgement, AcceptsARightProgram) {
  const Judgement judgement =
      judge_program({textbook_runner(textbook::tables, 1e8), kOneSecond, {}}, standard_suite());
  EXPECT_FALSE(judgement.failed());
  EXPECT_EQ(std::ssize(judgement.results), standard_suite().size());
}

TEST(Judgement, ShrinksAndNamesAMistake) {
  const Judgement judgement =
      judge_program({textbook_runner(textbook::singles, 1e8), kOneSecond, {}}, standard_suite());
  ASSERT_EQ(judgement.failures.size(), 1U);
  const Grid& puzzle = judgement.failures[0].counterexample->trial.puzzle;
  EXPECT_LT(count_blanks(puzzle), count_blanks(judgement.results.back().test.puzzle));
  EXPECT_FALSE(yields_to_singles(puzzle));
  EXPECT_NE(judgement.failures[0].mistake.en.find("never guesses"), std::string::npos);
}

TEST(Judgement, ProjectsATimeOutEvenAtTheTop) {
  for (const double calls_a_second : {2e5, 2.5e6}) {
    const Judgement judgement = judge_program(
        {textbook_runner(textbook::tables, calls_a_second), kOneSecond, {}}, standard_suite());
    const Timing& top = judgement.failures.at(0).pace.value().timings.back();
    EXPECT_EQ(top.kind, Timing::Kind::projected);
    EXPECT_NEAR(top.seconds * calls_a_second, 4e6, 2e5);
    EXPECT_NE(Transcript({}).more(judgement).find(" times the limit."), std::string::npos);
  }
}

TEST(Judgement, ComparesATimeOutWithFewest) {
  const Judgement judgement =
      judge_program({textbook_runner(textbook::tables, 2e5), kOneSecond, {}}, standard_suite(),
                    {.background = {.cure = {"Try PyPy."}}});
  const Failure& failure = judgement.failures.at(0);
  const auto& [tables, fewest, rows, percent] = failure.comparison.value();
  EXPECT_EQ(tables.calls, judgement.results.back().test.calls);
  EXPECT_LT(10 * fewest.calls, tables.calls);
  std::uint64_t tries = 0;
  for (int i = 0; i < 9; ++i) tries += tables.heat[9 * rows[0] + i] + tables.heat[9 * rows[1] + i];
  EXPECT_NEAR(100.0 * tries / tables.calls, percent, 1);
  EXPECT_TRUE(failure.mistake.en.starts_with("It is too slow. Try PyPy. "));
}

TEST(Judgement, ReportsATimeOutWithinFiveLimits) {
  for (double calls_a_second = 3; calls_a_second < 4e6; calls_a_second *= 3) {
    const Runner runner = textbook_runner(textbook::tables, calls_a_second);
    double seconds = 0;  // From the start of the test that fails.
    const auto timed = [&](std::string_view input, const Limits& limits) {
      const nonet::Run run = runner(input, limits);
      if (seconds > 0 || run.usage.breach == Breach::time) seconds += run.usage.seconds();
      return run;
    };
    EXPECT_EQ(judge_program({timed, kOneSecond, {}}, standard_suite()).verdict().english,
              "time limit");
    EXPECT_LE(seconds, 5.5) << calls_a_second;
  }
}

TEST(Judgement, StressFindsWhatTheTestsMiss) {
  const Runner right = textbook_runner(textbook::fewest, 1e8);
  const auto runner = [&](std::string_view input, const Limits& limits) {
    return count_blanks(parse(input).puzzle) == 7 ? nonet::Run() : right(input, limits);
  };
  int rounds = 0;
  const Judgement judgement = judge_program({runner, kOneSecond, {}}, standard_suite(),
                                            {.stress = [&] { return ++rounds < 2000; }});
  EXPECT_EQ(judgement.random_passes, rounds - 1U);
  EXPECT_EQ(count_blanks(judgement.failures.at(0).counterexample->trial.puzzle), 7);
}

TEST(Stepper, ReachesTheSameJudgementOneRunAtATime) {
  for (const auto method : {textbook::singles, textbook::tables}) {
    const Runner runner = textbook_runner(method, 2e4);
    const Judgement whole = judge_program({runner, kOneSecond, {}}, standard_suite());
    Stepper stepper(standard_suite(), kOneSecond, {});
    Transcript transcript({});
    std::string text;
    while (const auto request = stepper.next()) {
      ASSERT_FALSE(stepper.judgement().finished);
      text += transcript.more(stepper.judgement());
      stepper.report(runner(request->input, request->limits));
    }
    EXPECT_EQ(text + transcript.more(stepper.judgement()), Transcript({}).more(whole));
    EXPECT_EQ(json_of(stepper.judgement()), json_of(whole));
  }
}

}  // namespace
}  // namespace nonet::judge

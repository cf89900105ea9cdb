// The judge's reasoning, on programs that are functions.
#include <gtest/gtest.h>

#include "support/oracle.hpp"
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
    Run run = {.usage = {.cpu_seconds = static_cast<double>(board.calls) / calls_a_second}};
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
  ASSERT_TRUE(judgement.counterexample);
  const Grid& puzzle = judgement.counterexample->trial.puzzle;
  EXPECT_LT(count_blanks(puzzle), count_blanks(judgement.results.back().test.puzzle));
  EXPECT_FALSE(yields_to_singles(puzzle));
  EXPECT_NE(judgement.mistake.find("never guesses"), std::string::npos);
}

TEST(Judgement, ProjectsATimeOut) {
  const Judgement judgement =
      judge_program({textbook_runner(textbook::tables, 2e5), kOneSecond, {}}, standard_suite());
  ASSERT_FALSE(judgement.pace.empty());
  EXPECT_EQ(judgement.pace.back().kind, Timing::Kind::projected);
  EXPECT_NEAR(judgement.pace.back().seconds, 20, 1);
}

TEST(Stepper, ReachesTheSameJudgementOneRunAtATime) {
  for (const auto method : {textbook::singles, textbook::tables}) {
    const Runner runner = textbook_runner(method, 2e5);
    const Judgement whole = judge_program({runner, kOneSecond, {}}, standard_suite());
    const std::string transcript = transcript_of(whole, {});
    Stepper stepper(standard_suite(), kOneSecond, {});
    while (const auto request = stepper.next()) {
      ASSERT_FALSE(stepper.judgement().finished);
      ASSERT_TRUE(transcript.starts_with(transcript_of(stepper.judgement(), {})));
      stepper.report(runner(request->input, request->limits));
    }
    EXPECT_EQ(transcript_of(stepper.judgement(), {}), transcript);
  }
}

}  // namespace
}  // namespace nonet::judge

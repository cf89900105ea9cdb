// Advice is true of the language, the form and the screen, whichever way a program fails.
#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include <nonet/solve.hpp>

#include "base/characters.hpp"
#include "teach/judge/judge.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

using Behaviour = std::function<Run(const Grid&)>;

Run printing(const Grid& grid, Layout layout = Layout::grid) {
  return {.usage = {.cpu_seconds = 0.01}, .output = to_string(grid, layout) + '\n'};
}
Run timed_out() { return {.usage = {.signal = 9, .breach = Breach::time, .cpu_seconds = 0.01}}; }
Run slow_run(const Grid& puzzle) {
  const bool quick = puzzle == Grid() || !takes_long_search(puzzle);
  return quick ? printing(solve(puzzle).grid) : timed_out();
}

// It is right on a full grid, and goes this way on any other.
Behaviour given_a_blank(const Run& run) {
  return [=](const Grid& puzzle) { return count_blanks(puzzle) == 0 ? printing(puzzle) : run; };
}

std::vector<Behaviour> behaviours() {
  std::vector<Behaviour> all = {
      slow_run,
      [](const Grid& puzzle) { return printing(puzzle); },
      [](const Grid& puzzle) { return printing(solve(puzzle).grid, Layout::rows); },
      [](const Grid&) { return printing(solve(sample()).grid); },
  };
  for (const Run& run : std::vector<Run>{
           {},
           timed_out(),
           {.usage = {.breach = Breach::memory}},
           {.usage = {.signal = 11}, .bad_address = true},
           {.usage = {.exit_status = 1}, .errors = "Oops"},
           {.usage = {.exit_status = 1}, .errors = "out of bounds"},
           {.output = "1 2 3 4 5 6 7 8 -1\n"},
       }) {
    all.emplace_back([=](const Grid&) { return run; });
    all.push_back(given_a_blank(run));
  }
  return all;
}

Judgement judge_with(const Behaviour& behaviour, const Submission& submission, Venue venue) {
  Random random(1);
  static const std::vector<Case> cases = {{{}, sample()}, {{}, needs_deep_backtracking(random)}};
  Suite suite(Level::standard, 1);
  suite.replace_with(cases);
  const auto runner = [&](std::string_view input, const Limits&) {
    const Parsed<Grid> parsed = parse(input);
    return parsed.error ? Run() : behaviour(parsed.puzzle);
  };
  return judge_program({runner, {1, 1 << 28}, {.form = submission.form(), .venue = venue}}, suite,
                       {.background = background_of(submission, venue)});
}

// It reads its input in every language.
constexpr std::string_view kReads = "main(stdin, System.in)\n";

std::string advice_for(const Behaviour& behaviour, std::string_view code = kReads) {
  const Submission submission(*language_of("a.py"), "a.py", code);
  return judge_with(behaviour, submission, Venue::command).failures.at(0).mistake.en;
}

void expect_fitting(const Message& advice, std::string_view language, Form form, Venue venue) {
  const bool command = venue == Venue::command;
  const bool c_family = language == "C" || language == "C++";
  const std::vector<std::pair<std::string_view, bool>> may_say = {
      {"--", command},
      {"nonet ", command},
      {"above", !command},
      {"the command", false},
      {"PyPy", language == "Python" && form == Form::program},
      {"-O2", c_family},
      {"-fsanitize", c_family && command},
      {"vector", language == "C++"},
      {"standard input", form == Form::program},
      {"It prints a", form == Form::program},
      {"'.'", form == Form::leetcode},
      {"0 for a blank", form == Form::integers},
      {"solveSudoku", form != Form::program},
      {"/ 3", false},
      {"{", false},
  };
  for (const auto& [words, allowed] : may_say) {
    EXPECT_TRUE(allowed || !(contains(advice.en, words) || contains(advice.ko, words)))
        << language << ": " << advice.en;
  }
  EXPECT_NE(advice.en, advice.ko);
}

TEST(Advice, FitsEachLanguageFormAndVenue) {
  for (const Language& language : languages()) {
    for (const std::string_view code : {kReads, {"solveSudoku(b)"}, {"solveSudoku(int b == 0)"}}) {
      const Submission submission(language, "a", code);
      for (const Venue venue : {Venue::command, Venue::page}) {
        for (const Behaviour& behaviour : behaviours()) {
          const Judgement judgement = judge_with(behaviour, submission, venue);
          expect_fitting(judgement.failures.at(0).mistake, language.name, submission.form(), venue);
        }
      }
    }
  }
}

TEST(Advice, ASlowProgramIsNotToldToDoWhatItDoes) {
  EXPECT_TRUE(contains(advice_for(slow_run), "keep tables"));
  const std::string advice = advice_for(slow_run, "row[r][d] = True\ninput()");
  EXPECT_TRUE(contains(advice, "too slow") && contains(advice, "always fill the blank")) << advice;
  EXPECT_FALSE(contains(advice, "tables") || contains(advice, "first solution")) << advice;
}

TEST(Advice, WhatNeverEndsIsNotBlamedOnTheDigitsThatItTries) {
  for (const nonet::Run& run : {timed_out(),
                                {.usage = {.breach = Breach::memory}},
                                {.usage = {.signal = 11}, .bad_address = true}}) {
    const std::string advice = advice_for(given_a_blank(run));
    EXPECT_TRUE(contains(advice, "recursion") && !contains(advice, "1 to 9")) << advice;
  }
}

TEST(Advice, DebuggingNumbersAreNoGrid) {
  for (const std::string line : {"1\n", "4 5 1\n", "1 2 3 4 5 6 7 8 9\n"}) {
    std::string output;
    for (int i = 0; i < 200; ++i) output += line;
    const Answer answer = check_answer(sample(), output, {});
    EXPECT_EQ(answer.fault, Fault::bad_layout) << line;
    EXPECT_TRUE(answer.grids.empty()) << line;
  }
}

Build review(const std::string& file, std::string_view code, const std::string& errors,
             Form meant = Form::program) {
  const Submission submission(*language_of(file), file, code);
  const nonet::Run run = submission.translate({.usage = {.exit_status = 1}, .errors = errors});
  return review_build(submission, background_of(submission, Venue::page, meant), run, {});
}

TEST(Advice, OnThePageCodeThatDoesNotCompileIsToldWhy) {
  EXPECT_TRUE(review("a.js", "def f():\n  pass", "").mistake.en.ends_with("Choose Python above."));
  EXPECT_TRUE(contains(review("a.py", "fn main() {}", "").mistake.en, "cannot run that"));
  EXPECT_TRUE(review("a.c", "void solve() {}", "", Form::leetcode)
                  .mistake.en.starts_with("LeetCode calls"));
  const Build open = review("a.js", "//\nvar solveSudoku = function () {\n", "Main.js:9\n^\n");
  EXPECT_EQ(open.messages, "");
  EXPECT_EQ(open.line, 2);
}

TEST(Advice, EachLinkersMissingNameIsFound) {
  for (const std::string errors :
       {"Main.c:(.text+0x1): undefined reference to `sovle'\ncollect2: error: ld returned 1",
        "wasm-ld: error: Main.o: undefined symbol: sovle(int)\n",
        "Main.obj : error LNK2019: unresolved external symbol sovle referenced in function main",
        "Undefined symbols for architecture arm64:\n  \"_sovle\", referenced from:\n"}) {
    const Build build = review("a.c", "int main() {\n sovle(stdin); }", "warning: x\n" + errors);
    EXPECT_EQ(build.line, 2) << errors;
    EXPECT_TRUE(contains(build.messages, "sovle") && contains(build.mistake.en, "sovle")) << errors;
  }
}

TEST(Advice, ABadIndexThatOnlySpoilsTheAnswerIsNamed) {
  const auto spilling = [](const Grid& puzzle) {
    nonet::Run run = printing(count_blanks(puzzle) < 2 ? solve(puzzle).grid : puzzle);
    run.errors = "main.c:26: runtime error: index 9 out of bounds for type 'bool[9]'";
    run.line = 26;
    return run;
  };
  EXPECT_EQ(advice_for(spilling), "An index runs past the end of an array, on line 26.");
}

TEST(Advice, ANameThatClashesWithStdIsToBeChanged) {
  const auto mistake = [](const std::string& errors) {
    return review("a.cpp", "int empty; int main() { cin >> empty; }", errors).mistake.en;
  };
  for (const std::string errors :
       {"Main.cpp:1:9: error: reference to ‘empty’ is ambiguous\nnote: ‘bool std::empty(T)’\n",
        "Main.cpp:1:9: error: reference to 'empty' is ambiguous\nnote: it is 'std::empty'\n"}) {
    EXPECT_TRUE(mistake(errors).starts_with("Its name empty clashes with std::empty,")) << errors;
  }
  EXPECT_EQ(mistake("Main.cpp:1:9: error: reference to 'empty' is ambiguous\n'mine::empty'"), "");
}

}  // namespace
}  // namespace nonet::judge

// The program being judged: its verdict on any puzzle, and what has been learnt of it so far.
#pragma once

#include <string_view>
#include <utility>

#include "base/run.hpp"
#include "teach/judge/answer.hpp"

namespace nonet::judge {

// One run on one puzzle.
struct Trial {
  [[nodiscard]] bool passed() const { return fault == Fault::none; }
  [[nodiscard]] double seconds() const { return run.usage.seconds(); }

  Grid puzzle;
  Run run;
  Answer answer;  // What its output alone comes to, even if it then crashed or ran on.
  Fault fault = Fault::none;
  Message reason = {};
};

// "accepted", "wrong answer", "time limit", "memory limit" or "run-time error".
Wording verdict_of(Fault fault);

class Program {
 public:
  Program(Runner runner, const Limits& limits, const Rules& rules)
      : runner_(std::move(runner)), limits_(limits), rules_(rules) {}

  Trial attempt(const Grid& puzzle) { return attempt(puzzle, limits_.seconds); }

  // Waits only as long as an easy puzzle should take, going by those that it has solved. That makes
  // it affordable to try many puzzles on a program that gets stuck.
  Trial attempt_briefly(const Grid& puzzle);

  // As briefly, but on any text at all.
  [[nodiscard]] Run run_briefly(std::string_view input) const;

  // The same program, if its input and output had the other of the two layouts.
  [[nodiscard]] Program in_other_layout() const;

  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }

  // The most blanks in any puzzle that it has solved, or -1 if it has solved none.
  [[nodiscard]] int most_blanks_solved() const { return most_blanks_solved_; }
  [[nodiscard]] bool has_solved_any() const { return most_blanks_solved_ >= 0; }

  // Whether it has solved a puzzle that takes guesses, and many wrong ones.
  [[nodiscard]] bool has_backtracked() const { return has_backtracked_; }

 private:
  Trial attempt(const Grid& puzzle, double seconds);
  [[nodiscard]] double brief_seconds() const;

  Runner runner_;
  Limits limits_;
  Rules rules_;
  int most_blanks_solved_ = -1;
  bool has_backtracked_ = false;
  double longest_seconds_ = 0;  // For a puzzle that takes no long search.
};

}  // namespace nonet::judge

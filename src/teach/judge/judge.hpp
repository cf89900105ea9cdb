// The judge's reasoning, from a way to run a program to a judgement as data. It reads no clock, so
// the same runs always give the same judgement.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "teach/judge/build.hpp"
#include "teach/judge/comparison.hpp"
#include "teach/judge/pace.hpp"
#include "teach/judge/shrink.hpp"
#include "teach/judge/suite.hpp"

namespace nonet::judge {

// What is found out about a failed test. Its parts are filled in from the top down.
struct Failure {
  std::size_t index = 0;                      // Of its result.
  std::optional<Pace> pace = {};              // After a time-out,
  std::optional<Comparison> comparison = {};  // and this too if the test takes a long search.
  std::optional<Shrunk> counterexample = {};
  Message mistake = {};
};

// Its parts are filled in from the top down.
struct Judgement {
  [[nodiscard]] bool failed() const { return build.failed() || !failures.empty(); }
  // As `verdict_of` the first failure; or "compile error"; or "running" while there is none yet.
  [[nodiscard]] Wording verdict() const;

  Build build = {};
  std::vector<Result> results = {};
  std::uint64_t random_passes = 0;     // Under stress. Only a failure there is among `results`.
  std::vector<Failure> failures = {};  // The first of each kind.
  bool finished = false;
};

struct Plan {
  Build build = {};  // If it failed, nothing is run.
  Background background = {};
  bool keep_going = false;            // Run every test, whatever fails.
  std::function<bool()> stress = {};  // Once all have passed: whether to run one more, at random.
};

// Is shown the judgement whenever it has grown.
using Watcher = std::function<void(const Judgement&)>;

Judgement judge_program(
    Program program, Suite& suite, const Plan& plan = {}, const Watcher& watcher = [](auto&) {});

}  // namespace nonet::judge

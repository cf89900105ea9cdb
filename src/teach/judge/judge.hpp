// The judge's reasoning, from a way to run a program to a judgement as data. It reads no clock, so
// the same runs always give the same judgement.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "teach/judge/pace.hpp"
#include "teach/judge/shrink.hpp"
#include "teach/judge/suite.hpp"

namespace nonet::judge {

// Its parts are filled in from the top down.
struct Judgement {
  [[nodiscard]] bool failed() const { return !results.empty() && !results.back().trial.passed(); }

  std::vector<Result> results;  // Up to the first failure.
  std::vector<Timing> pace;     // After a time-out.
  std::optional<Shrunk> counterexample;
  std::string mistake;
  bool finished = false;
};

// Is shown the judgement whenever it has grown.
using Watcher = std::function<void(const Judgement&)>;

Judgement judge_program(Program program, Suite& suite, const Watcher& watcher = [](auto&) {});

}  // namespace nonet::judge

// The judge for a caller that cannot wait for a run, such as a web page: it asks for one at a time.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "teach/judge/judge.hpp"

namespace nonet::judge {

struct Request {
  std::string input;
  Limits limits;
};

// Each step judges afresh, replaying the runs so far until it needs one more. That takes little
// time, and leaves the reasoning as plain code that need not know how to pause.
class Stepper {
 public:
  // Since it replays, the plan can have no `stress`.
  Stepper(Suite suite, const Limits& limits, const Rules& rules, Plan plan = {})
      : suite_(std::move(suite)), limits_(limits), rules_(rules), plan_(std::move(plan)) {}

  // The run to make next, or nothing once the judgement is finished.
  std::optional<Request> next() {
    std::optional<Request> request;
    std::size_t replayed = 0;
    const auto runner = [&](std::string_view input, const Limits& limits) {
      if (replayed < runs_.size()) return runs_[replayed++];
      if (!request) request = Request{std::string(input), limits};
      return Run();  // It fails, which soon ends the judging. What follows is thrown away.
    };
    judge_program({runner, limits_, rules_}, suite_, plan_, [&](const Judgement& so_far) {
      if (!request && replayed == runs_.size()) judgement_ = so_far;
    });
    return request;
  }

  void report(Run run) { runs_.push_back(std::move(run)); }

  // As far as `next` has come.
  [[nodiscard]] const Judgement& judgement() const { return judgement_; }

 private:
  Suite suite_;
  Limits limits_;
  Rules rules_;
  Plan plan_;
  std::vector<Run> runs_;
  Judgement judgement_;
};

}  // namespace nonet::judge

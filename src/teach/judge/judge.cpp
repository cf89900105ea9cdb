#include "teach/judge/judge.hpp"

#include <set>
#include <utility>

#include "teach/judge/mistake.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

class Judge {
 public:
  Judge(Program& program, Suite& suite, const Plan& plan, const Watcher& watcher)
      : program_(program), suite_(suite), plan_(plan), watcher_(watcher) {}

  Judgement run() {
    judgement_.build = plan_.build;
    if (!plan_.build.failed() && passes_suite() && plan_.stress) stress();
    for (const std::size_t index : first_of_each_kind()) investigate(index);
    judgement_.finished = true;
    watcher_(judgement_);
    return std::move(judgement_);
  }

 private:
  bool passes_suite() {
    bool passed = true;
    for (int index = 0; index < suite_.size() && (passed || plan_.keep_going); ++index) {
      judgement_.results.push_back({suite_[index], program_.attempt(suite_[index].puzzle)});
      passed &= judgement_.results.back().trial.passed();
      watcher_(judgement_);
    }
    return passed;
  }

  void stress() {
    for (; plan_.stress(); ++judgement_.random_passes) {
      const Test test = suite_.random_test(judgement_.random_passes);
      Trial trial = program_.attempt(test.puzzle);
      if (!trial.passed()) return judgement_.results.push_back({test, std::move(trial)});
    }
  }

  // To fail on the full grid is a kind of its own, unless the program fails on everything.
  [[nodiscard]] std::vector<std::size_t> first_of_each_kind() const {
    std::vector<std::size_t> firsts;
    std::set<std::pair<Fault, bool>> kinds;
    for (std::size_t index = 0; index < judgement_.results.size(); ++index) {
      const Trial& trial = judgement_.results[index].trial;
      const bool full = count_blanks(trial.puzzle) == 0 && program_.has_solved_any();
      if (!trial.passed() && kinds.emplace(trial.fault, full).second) firsts.push_back(index);
    }
    return firsts;
  }

  void investigate(std::size_t index) {
    const auto& [test, trial] = judgement_.results[index];
    Failure& failure = judgement_.failures.emplace_back(Failure{index});
    if (trial.fault == Fault::time_limit) {
      failure.pace = project_pace(judgement_.results, index, suite_, program_.limits().seconds);
      if (takes_long_search(test.puzzle)) failure.comparison = compare_orders(test.puzzle);
    }
    watcher_(judgement_);
    failure.counterexample = shrink(program_, trial);
    watcher_(judgement_);
    failure.mistake = likely_mistake(program_, trial, *failure.counterexample, plan_.background);
  }

  Program& program_;
  Suite& suite_;
  const Plan& plan_;
  const Watcher& watcher_;
  Judgement judgement_;
};

}  // namespace

Wording Judgement::verdict() const {
  if (build.failed()) return "compile error"_msg;
  if (!failures.empty()) return verdict_of(results[failures.front().index].trial.fault);
  return finished ? verdict_of(Fault::none) : "running"_msg;
}

Judgement judge_program(Program program, Suite& suite, const Plan& plan, const Watcher& watcher) {
  return Judge(program, suite, plan, watcher).run();
}

}  // namespace nonet::judge

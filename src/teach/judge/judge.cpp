#include "teach/judge/judge.hpp"

#include "teach/judge/mistake.hpp"

namespace nonet::judge {

Judgement judge_program(Program program, Suite& suite, const Watcher& watcher) {
  Judgement judgement;
  for (int index = 0; index < suite.size() && !judgement.failed(); ++index) {
    judgement.results.push_back({suite[index], program.attempt(suite[index].puzzle)});
    if (judgement.results.back().trial.fault == Fault::time_limit && index > 0) {
      judgement.pace = project_pace(judgement.results, suite, program.limits().seconds);
    }
    watcher(judgement);
  }
  if (judgement.failed()) {
    const Trial& failure = judgement.results.back().trial;
    judgement.counterexample = shrink(program, failure);
    watcher(judgement);
    judgement.mistake = likely_mistake(program, failure, *judgement.counterexample);
  }
  judgement.finished = true;
  watcher(judgement);
  return judgement;
}

}  // namespace nonet::judge

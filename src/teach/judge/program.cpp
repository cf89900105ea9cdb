#include "teach/judge/program.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "teach/judge/puzzles.hpp"
#include "teach/judge/symptoms.hpp"

namespace nonet::judge {
namespace {

std::pair<Fault, std::string> decide(const Run& run, const Answer& answer, const Limits& limits) {
  const Usage& usage = run.usage;
  if (run.flooded()) {
    const std::string stopped =
        fmt::format("it was stopped after {} KB of output", kMostOutput >> 10);
    if (answer.fault != Fault::several_grids)
      return {Fault::flood, "far too much printed; " + stopped};
    return {answer.fault, answer.reason + "; " + stopped};
  }
  switch (usage.breach) {
    case Breach::time:
      return {Fault::time_limit, fmt::format("not finished after {:g} s", limits.seconds)};
    case Breach::memory:
      return {Fault::memory_limit, fmt::format("more than {} MB were in use", limits.bytes >> 20)};
    case Breach::processes:
      return {Fault::too_many_processes,
              fmt::format("it started over {} processes", kMostProcesses)};
    case Breach::none: break;
  }
  if (usage.signal == 0 && usage.exit_status == 0) return {answer.fault, answer.reason};
  if (tells_of_no_memory(run.errors)) return {Fault::memory_limit, "it ran out of memory"};
  if (usage.signal == 0) return {Fault::crash, fmt::format("exit status {}", usage.exit_status)};
  return {Fault::crash, fmt::format("killed by signal {} ({})", usage.signal, run.signal_name)};
}

}  // namespace

std::string_view verdict_of(Fault fault) {
  switch (fault) {
    case Fault::none: return "accepted";
    case Fault::time_limit: return "time limit";
    case Fault::memory_limit: return "memory limit";
    case Fault::crash:
    case Fault::too_many_processes: return "run-time error";
    default: return "wrong answer";
  }
}

Trial Program::attempt(const Grid& puzzle, double seconds) {
  const Limits limits = {seconds, limits_.bytes};
  Run run = runner_(to_string(puzzle, rules_.layout) + '\n', limits);
  Answer answer = check_answer(puzzle, run.output, rules_);
  auto [fault, reason] = decide(run, answer, limits);
  if (fault == Fault::none) {
    most_blanks_solved_ = std::max(most_blanks_solved_, count_blanks(puzzle));
    if (takes_long_search(puzzle)) {
      has_backtracked_ |= !yields_to_singles(puzzle);
    } else {
      longest_seconds_ = std::max(longest_seconds_, run.usage.seconds());
    }
  }
  return {puzzle, std::move(run), std::move(answer), fault, std::move(reason)};
}

Trial Program::attempt_briefly(const Grid& puzzle) {
  const double seconds = longest_seconds_ > 0 ? 0.05 + 3 * longest_seconds_ : limits_.seconds / 4;
  return attempt(puzzle, std::min(seconds, limits_.seconds));
}

Program Program::in_other_layout() const {
  return {runner_, limits_, {rules_.layout == Layout::grid ? Layout::rows : Layout::grid}};
}

}  // namespace nonet::judge

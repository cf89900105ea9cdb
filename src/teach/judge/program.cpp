#include "teach/judge/program.hpp"

#include <algorithm>

#include "teach/judge/puzzles.hpp"
#include "teach/judge/symptoms.hpp"

namespace nonet::judge {
namespace {

std::pair<Fault, Message> decide(const Run& run, const Answer& answer, const Limits& limits) {
  const Usage& usage = run.usage;
  if (run.flooded()) {
    const Argument size = {"size", kMostOutput >> 10};
    if (answer.fault == Fault::several_grids) {
      return {answer.fault,
              "more than one grid was printed; it was stopped after {size} KB of output"_msg.with(
                  {size})};
    }
    return {Fault::flood,
            "far too much printed; it was stopped after {size} KB of output"_msg.with({size})};
  }
  switch (usage.breach) {
    case Breach::time:
      return {Fault::time_limit,
              "not finished after {seconds} s"_msg.with({{"seconds", limits.seconds}})};
    case Breach::memory:
      return {Fault::memory_limit,
              "more than {size} MB were in use"_msg.with({{"size", limits.bytes >> 20}})};
    case Breach::processes:
      return {Fault::too_many_processes,
              "it started over {count} processes"_msg.with({{"count", kMostProcesses}})};
    case Breach::none: break;
  }
  if (usage.signal == 0 && usage.exit_status == 0) return {answer.fault, answer.reason};
  if (tells_of_no_memory(run.errors)) return {Fault::memory_limit, "it ran out of memory"_msg};
  if (usage.signal == 0) {
    return {Fault::crash, "exit status {status}"_msg.with({{"status", usage.exit_status}})};
  }
  return {Fault::crash, "killed by signal {number} ({signal})"_msg.with(
                            {{"number", usage.signal}, {"signal", run.signal_name}})};
}

}  // namespace

Wording verdict_of(Fault fault) {
  switch (fault) {
    case Fault::none: return "accepted"_msg;
    case Fault::time_limit: return "time limit"_msg;
    case Fault::memory_limit: return "memory limit"_msg;
    case Fault::crash:
    case Fault::too_many_processes: return "run-time error"_msg;
    default: return "wrong answer"_msg;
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

double Program::brief_seconds() const {
  const double seconds = longest_seconds_ > 0 ? 0.05 + 3 * longest_seconds_ : limits_.seconds / 4;
  return std::min(seconds, limits_.seconds);
}

Trial Program::attempt_briefly(const Grid& puzzle) { return attempt(puzzle, brief_seconds()); }

Run Program::run_briefly(std::string_view input) const {
  return runner_(input, {brief_seconds(), limits_.bytes});
}

Program Program::in_other_layout() const {
  return {runner_, limits_, {rules_.layout == Layout::grid ? Layout::rows : Layout::grid}};
}

}  // namespace nonet::judge

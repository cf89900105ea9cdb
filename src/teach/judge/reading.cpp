#include "teach/judge/reading.hpp"

#include <string>

#include <nonet/solve.hpp>

#include "base/characters.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

// Whether an output is made of grids that keep the givens, whatever else is wrong with them.
bool follows_the_puzzle(const Answer& answer) {
  return !answer.grids.empty() && answer.fault != Fault::bad_layout &&
         answer.fault != Fault::given_changed;
}

Message other_layout(const Program& program) {
  const Trial other = program.in_other_layout().attempt_briefly(sample());
  if (!follows_the_puzzle(other.answer)) return {};
  const bool on_page = program.rules().venue == Venue::page;
  if (program.rules().layout == Layout::rows) {
    return "It reads and prints the sample in the other layout, with spaces between the digits."_msg +
           (on_page ? "If it is for problem 2580, choose Baekjoon 2580 above."_msg
                    : "If it is for problem 2580, leave out --layout rows."_msg) +
           "Else read and print one character at a time."_msg;
  }
  return "It reads and prints the sample in the other layout, with no spaces between the digits."_msg +
         (on_page ? "If it is for problem 2239, choose Baekjoon 2239 above."_msg
                  : "If it is for problem 2239, add --layout rows --smallest."_msg) +
         "Else read and print the spaces."_msg;
}

// Those problems print their answers in many ways, as under "Case #1", so only digits are compared.
Message count_first(const Program& program) {
  Random random(0);
  const Grid puzzle = singles_in_order(random);
  const auto solves = [&](const std::string& input) {
    std::string digits = program.run_briefly(input + '\n').output;
    std::erase_if(digits, [](char c) { return !is_digit(c); });
    return contains(digits, to_string(solve(puzzle).grid));
  };
  for (const Layout layout : {Layout::grid, Layout::rows}) {
    const std::string grid = to_string(puzzle, layout);
    if (!solves("1\n" + grid) || solves(grid)) continue;
    return "It reads a number of cases first: with a line \"1\" before the puzzle, it solves it. "
           "Here the input is one puzzle and nothing else, so take out that number and its loop."_msg;
  }
  return {};
}

}  // namespace

Message mistake_in_reading(const Program& program, const Trial& failure) {
  if (program.has_solved_any() || program.rules().form != Form::program) return {};
  if (follows_the_puzzle(failure.answer)) return {};
  const Message finding = other_layout(program);
  return finding.empty() ? count_first(program) : finding;
}

}  // namespace nonet::judge

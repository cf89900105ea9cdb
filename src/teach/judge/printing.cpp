#include "teach/judge/printing.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <string>

#include "base/characters.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

// The digits of a text and nothing else, nine to a line.
std::string digits_as_rows(std::string_view output) {
  std::string rows;
  for (const char c : output) {
    if (!is_digit(c)) continue;
    rows += c;
    if (rows.size() % 10 == 9) rows += '\n';
  }
  return rows;
}

Message bad_layout(const Trial& trial, const Rules& rules) {
  const Layout layout = rules.layout;
  const std::string& output = trial.run.output;
  const Answer bare = check_answer(trial.puzzle, digits_as_rows(output), {Layout::rows});
  if (bare.grids.empty() || bare.fault == Fault::bad_layout ||
      std::ranges::any_of(output, is_letter)) {
    return "It prints something other than the nine rows of the grid. Prompts, messages and "
           "debugging output all count as part of the answer."_msg;
  }
  if (layout == Layout::grid && !check_answer(trial.puzzle, output, {Layout::rows}).grids.empty()) {
    return "The spaces between the digits are missing."_msg +
           (rules.venue == Venue::page
                ? "If it is for problem 2239, choose Baekjoon 2239 above."_msg
                : "If it is for problem 2239, add --layout rows --smallest."_msg);
  }
  return (bare.fault == Fault::none ? "The digits are right, but not their layout."_msg
                                    : "Its layout is wrong."_msg) +
         (layout == Layout::rows
              ? "Print nine lines of nine digits, with nothing between them and no brackets, "
                "commas or borders."_msg
              : "Print nine lines of nine digits, with spaces between them and no brackets, "
                "commas or borders."_msg);
}

Message several_grids(std::span<const Grid> grids) {
  constexpr Wording kStop =
      "A return leaves only the innermost call, and the search goes on: exit after printing, or "
      "return true through all the calls."_msg;
  if (std::ranges::any_of(grids, count_blanks)) {
    return "It prints unfinished grids. Print once, when the grid is full, and stop there."_msg;
  }
  if (grids[0] == grids[1]) {
    return "It prints the same grid again. Print in one place, and stop there."_msg;
  }
  if (std::ranges::none_of(grids, [](const Grid& grid) { return find_clash(grid).has_value(); })) {
    return "It prints every solution."_msg + kStop;
  }
  return "It prints every grid that it fills."_msg + kStop + "Not all of them are solutions."_msg +
         mistake_in_checks(grids);
}

// The driver does the printing, so these are about the board and the function's end.
Message mistake_under_driver(Fault fault, Form form) {
  switch (fault) {
    case Fault::nothing_printed:
      return "It ends the program. solveSudoku must return, with the answer left in the board."_msg;
    case Fault::flood:
      return "It prints too much. Take the debugging output out of the search."_msg;
    case Fault::not_a_digit:
      if (form == Form::integers) {
        return "It leaves something in the board that is no integer from 1 to 9. Try no other "
               "digit, and reset a cell to 0."_msg;
      }
      return "It leaves something in the board that is no character from '1' to '9'. Write '5', "
             "not the number 5, try no digit but 1 to 9, and reset a cell to '.'."_msg;
    case Fault::bad_layout:
    case Fault::several_grids: return "It changes the board's shape. Write to its cells only."_msg;
    default: return {};
  }
}

}  // namespace

Message mistake_in_printing(const Trial& trial, const Rules& rules) {
  if (rules.form != Form::program) return mistake_under_driver(trial.fault, rules.form);
  if (trial.fault == Fault::nothing_printed &&
      check_answer(trial.puzzle, trial.run.errors, {rules.layout}).fault == Fault::none) {
    return "The answer goes to standard error. Print it to standard output."_msg;
  }
  if (trial.answer.fault == Fault::several_grids) return several_grids(trial.answer.grids);
  if (trial.fault == Fault::flood) {
    return "It prints inside a loop or the search. Print once, when the grid is full."_msg;
  }
  if (trial.fault == Fault::not_a_digit) {
    return "It writes a number that is no digit. Check that the loop over digits runs from 1 to "
           "9, and that no marker, bit mask or character code is left in the grid."_msg;
  }
  return trial.fault == Fault::bad_layout ? bad_layout(trial, rules) : Message();
}

Message mistake_in_checks(std::span<const Grid> grids) {
  std::set<int> kinds;
  for (const Grid& grid : grids) {
    for (const int house : houses_with_repeats(grid)) kinds.insert(house / 9);
  }
  if (kinds.size() > 1) {
    return "Its test of whether a digit fits lets repeats through, in more than one kind of house. "
           "Check the cells that it compares, and that any tables hold the givens and each try."_msg;
  }
  // This way to find a box is right in every language, as one with / is not.
  constexpr std::array kFindings = {
      "Its row check is missing or wrong: digits repeat in no other kind of house."_msg,
      "Its column check is missing or wrong: digits repeat in no other kind of house."_msg,
      "Its box check is missing or wrong: digits repeat in no other kind of house. Counting from "
      "0, a box starts at row - row % 3 and column - column % 3."_msg};
  return kFindings[*kinds.begin()];
}

}  // namespace nonet::judge

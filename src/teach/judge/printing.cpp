#include "teach/judge/printing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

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

std::string bad_layout(const Trial& trial, const Rules& rules) {
  const Layout layout = rules.layout;
  const std::string& output = trial.run.output;
  const Answer bare = check_answer(trial.puzzle, digits_as_rows(output), {Layout::rows});
  if (bare.grids.empty() || bare.fault == Fault::bad_layout ||
      std::ranges::any_of(output, is_letter)) {
    return "It prints something other than the nine rows of the grid. Prompts, messages and "
           "debugging output all count as part of the answer.";
  }
  if (layout == Layout::grid && !check_answer(trial.puzzle, output, {Layout::rows}).grids.empty()) {
    return fmt::format(
        "The spaces between the digits are missing. For problem 2239, {}.",
        rules.venue == Venue::page ? "choose Baekjoon 2239 above" : "use --layout rows");
  }
  return fmt::format(
      "{}. Print nine lines of nine digits, with {} between them and no brackets, commas or "
      "borders.",
      bare.fault == Fault::none ? "The digits are right, but not their layout"
                                : "Its layout is wrong",
      layout == Layout::rows ? "nothing" : "spaces");
}

std::string several_grids(std::span<const Grid> grids) {
  constexpr std::string_view kStop =
      "A return leaves only the innermost call, and the search goes on: exit after printing, or "
      "return true through all the calls.";
  if (std::ranges::any_of(grids, count_blanks)) {
    return "It prints unfinished grids. Print once, when the grid is full, and stop there.";
  }
  if (grids[0] == grids[1]) {
    return "It prints the same grid again. Print in one place, and stop there.";
  }
  if (std::ranges::none_of(grids, [](const Grid& grid) { return find_clash(grid).has_value(); })) {
    return fmt::format("It prints every solution. {}", kStop);
  }
  return fmt::format("It prints every grid that it fills. {} Not all of them are solutions. {}",
                     kStop, mistake_in_checks(grids));
}

// The driver does the printing, so these are about the board and the function's end.
std::string mistake_under_driver(Fault fault) {
  switch (fault) {
    case Fault::nothing_printed:
      return "It ends the program. solveSudoku must return, with the answer left in the board.";
    case Fault::flood: return "It prints too much. Take the debugging output out of the search.";
    case Fault::not_a_digit:
      return "It leaves something in the board that is no character from '1' to '9'. Write '5', "
             "not the number 5, try no digit but 1 to 9, and reset a cell to '.'.";
    case Fault::bad_layout:
    case Fault::several_grids: return "It changes the board's shape. Write to its cells only.";
    default: return {};
  }
}

}  // namespace

std::string mistake_in_printing(const Trial& trial, const Rules& rules) {
  if (rules.form == Form::leetcode) return mistake_under_driver(trial.fault);
  if (trial.fault == Fault::nothing_printed &&
      check_answer(trial.puzzle, trial.run.errors, {rules.layout}).fault == Fault::none) {
    return "The answer goes to standard error. Print it to standard output.";
  }
  if (trial.answer.fault == Fault::several_grids) return several_grids(trial.answer.grids);
  if (trial.fault == Fault::flood) {
    return "It prints inside a loop or the search. Print once, when the grid is full.";
  }
  if (trial.fault == Fault::not_a_digit) {
    return "It writes a number that is no digit. Check that the loop over digits runs from 1 to "
           "9, and that no marker, bit mask or character code is left in the grid.";
  }
  return trial.fault == Fault::bad_layout ? bad_layout(trial, rules) : "";
}

std::string mistake_in_checks(std::span<const Grid> grids) {
  constexpr std::array kKinds = {"row", "column", "box"};
  std::set<int> kinds;
  for (const Grid& grid : grids) {
    for (const int house : houses_with_repeats(grid)) kinds.insert(house / 9);
  }
  if (kinds.size() > 1) {
    return "Its test of whether a digit fits lets repeats through, in more than one kind of house. "
           "Check the cells that it compares, and that its tables hold the givens and each try.";
  }
  const int kind = *kinds.begin();
  return fmt::format("Its {} check is missing or wrong: digits repeat in no other kind of house.{}",
                     kKinds[kind],
                     kind == 2 ? " A box starts at row / 3 * 3 and column / 3 * 3." : "");
}

}  // namespace nonet::judge

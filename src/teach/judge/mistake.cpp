#include "teach/judge/mistake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <nonet/solve.hpp>

#include "grid/houses.hpp"
#include "teach/judge/cost.hpp"
#include "teach/judge/puzzles.hpp"
#include "teach/judge/symptoms.hpp"
#include "text/symbols.hpp"

namespace nonet::judge {
namespace {

// The likely mistake, or nothing if the evidence does not point to it.
using Finding = std::string;

bool is_solved(const Grid& grid) { return grid.givens() == kCells && !find_clash(grid); }

// The digits of a text and nothing else, nine to a line.
std::string digits_as_rows(std::string_view output) {
  std::string rows;
  for (const char c : output) {
    if (!text::is_digit(c)) continue;
    rows += c;
    if (rows.size() % 10 == 9) rows += '\n';
  }
  return rows;
}

class Inquiry {
 public:
  Inquiry(Program& program, const Trial& failure, const Shrunk& shrunk)
      : program_(program), failure_(failure), trial_(shrunk.trial), minimal_(shrunk.minimal) {}

  // From the plainest evidence to the most roundabout.
  Finding conclude() {
    for (const auto suspect :
         {&Inquiry::bad_printing, &Inquiry::bad_ending, &Inquiry::bad_reading, &Inquiry::runaway,
          &Inquiry::fails_without_blanks, &Inquiry::missing_check, &Inquiry::too_little_room,
          &Inquiry::fails_on_one_blank, &Inquiry::too_slow, &Inquiry::bad_crash,
          &Inquiry::bad_search}) {
      if (Finding finding = (this->*suspect)(); !finding.empty()) return finding;
    }
    return "None of the classic ones fits. Step through the program on this input.";
  }

 private:
  bool solves(const Grid& puzzle) {
    return program_.attempt(puzzle, program_.seconds_for_easy_puzzle()).passed();
  }
  [[nodiscard]] int blanks() const { return count_blanks(trial_.puzzle); }
  [[nodiscard]] const Grid& printed() const { return trial_.answer.grids.front(); }
  [[nodiscard]] bool is_right(const std::string& output, Layout layout) const {
    return check_answer(trial_.puzzle, output, {layout}).fault == Fault::none;
  }

  Finding bad_printing() {
    const Layout layout = program_.rules().layout;
    if (is_right(trial_.run.errors, layout) && trial_.fault == Fault::nothing_printed) {
      return "The answer goes to standard error. Print it to standard output.";
    }
    if (trial_.answer.fault == Fault::several_grids) return several_grids();
    if (trial_.fault == Fault::flood) {
      return "It prints inside a loop or the search. Print once, when the grid is full.";
    }
    if (trial_.fault == Fault::not_a_digit) {
      return "It writes a number that is no digit. Check that the loop over digits runs from 1 to "
             "9, and that no marker, bit mask or character code is left in the grid.";
    }
    return trial_.fault == Fault::bad_layout ? bad_layout(layout) : Finding();
  }

  [[nodiscard]] Finding bad_layout(Layout layout) const {
    const std::string& output = trial_.run.output;
    if (layout == Layout::grid && is_right(output, Layout::rows)) {
      return "The spaces between the digits are missing. For problem 2239, use --layout rows.";
    }
    if (is_right(digits_as_rows(output), Layout::rows) &&
        std::ranges::none_of(output, text::is_letter)) {
      return fmt::format(
          "The digits are right, but not their layout. Print nine lines of nine "
          "digits, with {} between them and no brackets, commas or borders.",
          layout == Layout::rows ? "nothing" : "spaces");
    }
    return "It prints something other than the nine rows of the grid. Prompts, messages and "
           "debugging output all count as part of the answer.";
  }

  [[nodiscard]] Finding several_grids() const {
    const std::vector<Grid>& grids = trial_.answer.grids;
    if (!std::ranges::all_of(grids, is_solved)) {
      return "It prints unfinished grids too. Print once, when the grid is full.";
    }
    if (grids[0] == grids[1]) {
      return "It prints the same solution again. Print in one place, and stop there.";
    }
    return "It prints every solution. A return leaves only the innermost call, and the search goes "
           "on: exit after printing, or return true through all the calls.";
  }

  Finding bad_ending() {
    if (trial_.fault == Fault::not_smallest) {
      return "The order of its search. Filling the blanks row by row, and trying 1 to 9 in that "
             "order, finds the smallest solution first; a cleverer choice of cell does not.";
    }
    if (trial_.answer.fault != Fault::none) return {};
    if (trial_.fault == Fault::crash) {
      return "It prints a right answer, but then fails. It must end with exit status 0.";
    }
    // Shrinking a time-out ends near the limit, where a program that is only slow just finishes.
    const bool ran_on = failure_.answer.fault == Fault::none && failure_.run.usage.signal != 0;
    if (trial_.fault != Fault::time_limit || !ran_on) return {};
    return "It prints a right answer, but then runs on. Stop at the first solution.";
  }

  Finding bad_reading() {
    if (trial_.fault == Fault::crash && tells_of_bad_input(trial_.run.errors) && blanks() == 0) {
      return "It misreads the input, which is nine lines as shown and nothing else.";
    }
    if (trial_.fault != Fault::given_changed) return {};
    const Trial other = program_.attempt(relabelled(trial_.puzzle, kReversedLabels));
    if (other.answer.grids == trial_.answer.grids) {
      return "It does not read its input: it prints the same grid for another puzzle.";
    }
    if (is_right(to_string(transposed(printed()), Layout::grid), Layout::grid)) {
      return "Rows and columns change places between reading and printing.";
    }
    if (blanks() == 0) return "It changes even a full grid: it misreads or overwrites the givens.";
    return {};
  }

  Finding runaway() {
    if (trial_.fault == Fault::too_many_processes) return "It starts processes in a loop.";
    if (tells_of_deep_recursion(trial_.run.errors)) {
      return "Its recursion goes too deep. A search needs at most 82 levels, so check that each "
             "call moves on to another cell, and that the last one returns.";
    }
    if (trial_.fault != Fault::memory_limit) return {};
    if (blanks() == 0) return "It takes that much memory even for a full grid: check its arrays.";
    return "Its memory grows with the work. One grid is enough: change it in place, and keep no "
           "copies, queue of grids or list of solutions.";
  }

  Finding fails_without_blanks() {
    if (blanks() > 0) return {};
    if (solves(one_blank(random_, 40, 5))) {
      return "It expects at least one blank. A full grid must be printed as it is.";
    }
    if (tells_of_bad_index(trial_.run.errors)) {
      return "An index runs past the end of an array, even on a full grid. A table indexed by a "
             "digit needs 10 entries; else check how the input is split.";
    }
    if (trial_.fault == Fault::time_limit) {
      return trial_.run.usage.idle_seconds > trial_.run.usage.cpu_seconds
                 ? "It sleeps, or waits for something that never comes, even on a full grid."
                 : "It does not finish even on a full grid: look for a loop that never ends, "
                   "such as one that reads past the end of the input.";
    }
    if (program_.rules().layout == Layout::rows && trial_.run.errors.empty()) {
      return "It fails even on a full grid, so look at how it reads. These rows have no spaces: "
             "take one character at a time, since a whole row reads as one number.";
    }
    if (trial_.fault == Fault::crash && !trial_.run.errors.empty()) {
      return "It stops with an error even on a full grid, and may never have started: standard "
             "error says why. Check the command, the file's name and its syntax.";
    }
    return "It fails even on a full grid, so look at how it starts, reads and prints, and not at "
           "the search. It must read standard input and write standard output.";
  }

  Finding missing_check() {
    if (trial_.fault != Fault::repeat) return {};
    constexpr std::array kKinds = {"row", "column", "box"};
    std::set<int> kinds;
    for (const Trial* trial : {&failure_, &trial_}) {
      for (const int house : houses_with_repeats(trial->answer.grids[0])) kinds.insert(house / 9);
    }
    if (kinds.size() > 1) return {};
    const int kind = *kinds.begin();
    return fmt::format(
        "Its {} check is missing or wrong: digits repeat in no other kind of house.{}",
        kKinds[kind], kind == 2 ? " A box starts at row / 3 * 3 and column / 3 * 3." : "");
  }

  // A limit on the number of blanks is the one fault that no easy puzzle with more of them escapes.
  Finding too_little_room() {
    constexpr int kLeastRoom = 8;
    if (blanks() < kLeastRoom || trial_.fault == Fault::time_limit) return {};
    if (!minimal_ && trial_.fault != Fault::crash) return {};
    program_.attempt(singles_in_order(random_), program_.seconds_for_easy_puzzle());
    if (blanks() <= program_.most_blanks_solved() || !solves(two_solutions(random_))) return {};
    return fmt::format(
        "An array or a bound is too small: it solved no puzzle with more than {} blanks. There can "
        "be 81.",
        program_.most_blanks_solved());
  }

  Finding fails_on_one_blank() {
    if (blanks() != 1) return {};
    const int cell = blanks_of(trial_.puzzle).front();
    const int digit = solve(trial_.puzzle).grid[cell];
    const int other_digit = digit == 5 ? 4 : 5;
    const int other_cell = cell == 40 ? 30 : 40;
    // Several grids each time, so that a pass by chance is not taken for a sign.
    const auto always_solves = [&](int where, int what) {
      return std::ranges::all_of(std::array{1, 2, 3},
                                 [&](int) { return solves(one_blank(random_, where, what)); });
    };
    if (always_solves(cell, other_digit)) {
      return fmt::format(
          "It mishandles the digit {}, for it can put a {} in the same cell. Check the bounds of "
          "the loop over digits, and that tables indexed by a digit have 10 entries.",
          digit, other_digit);
    }
    if (always_solves(other_cell, digit)) {
      return fmt::format(
          "It mishandles the cell {}, for it can fill a blank in {}. Check the bounds of the loops "
          "over cells, where the search stops, and how a cell's box is worked out.",
          cell_name(cell), cell_name(other_cell));
    }
    const int left =
        failure_.fault == Fault::blanks_left ? count_blanks(failure_.answer.grids[0]) : 0;
    if (left == 1 && count_blanks(failure_.puzzle) > 1) {
      return "It fills all the blanks but one. Check where the search starts and stops.";
    }
    if (left == count_blanks(failure_.puzzle) && solves_no_single_blank()) {
      return "It undoes its answer: the search resets each cell on its way out, even after "
             "success, and the grid is printed afterwards. Print and stop when the grid is full. "
             "If it does that already, then it never searches, or its check refuses every digit.";
    }
    if (trial_.fault == Fault::crash) return {};
    return "It fails with a single blank. Check that it tries 1 to 9, not 0 to 8, and then the "
           "test of whether a digit fits: the cells "
           "that it compares, whether its tables hold the givens, how it finds the box, and "
           "whether a cell is compared with itself.";
  }

  // The corners and the centre are in the right box under most wrong formulas.
  bool solves_no_single_blank() {
    return std::ranges::none_of(std::array{0, 40, 80},
                                [&](int cell) { return solves(one_blank(random_, cell, 5)); });
  }

  Finding too_slow() {
    if (trial_.fault != Fault::time_limit || !takes_long_search(failure_.puzzle)) return {};
    // A fault that survives with little left to search is no matter of speed.
    if (minimal_ && !takes_long_search(trial_.puzzle)) return {};
    if (!solves(two_solutions(random_))) return {};
    return "It is too slow. Keep tables of the digits used in each row, column and box, copy no "
           "grids, and stop at the first solution. To gain far more, always fill the blank with "
           "the fewest candidates.";
  }

  Finding bad_crash() {
    if (trial_.fault != Fault::crash) return {};
    if (tells_of_bad_index(trial_.run.errors)) {
      return "An index runs past the end of an array; standard error says where.";
    }
    if (!trial_.run.errors.empty()) {
      return "It stops with an error of its own; standard error says which.";
    }
    if (trial_.run.bad_address) {
      return "An index runs past the end of an array, or a recursion never ends. Build it with -g "
             "-fsanitize=address,undefined and give it this input, to see where.";
    }
    return {};
  }

  Finding bad_search() {
    if (trial_.fault == Fault::given_changed) {
      return "It writes over a given. Try digits in blanks only, and reset only those.";
    }
    if (!solves(singles_in_order(random_))) {
      return "It fails even where each blank in turn has one digit left. Either it fills only "
             "houses with a single blank, or its test of whether a digit fits is wrong.";
    }
    if (!solves(two_solutions(random_))) return never_guesses();
    if (program_.has_backtracked()) {
      if (!takes_long_search(trial_.puzzle)) return {};
      return "It solves short searches but not long ones. Look for a cap on its steps, or for a "
             "counter, stack or queue that overflows.";
    }
    if (!takes_wrong_turn(failure_.puzzle)) return {};
    return "It does not back up properly: it succeeds where every first try is right. After a "
           "wrong try, reset the cell to 0, undo all else that was marked, and try the next digit.";
  }

  [[nodiscard]] Finding never_guesses() const {
    if (yields_to_singles(trial_.puzzle)) {
      return "It fills only singles, and stops before it has found them all. Even that would not "
             "be enough: where no cell is forced, it must try a digit, recurse, and back up.";
    }
    if (is_unique(failure_.puzzle) || program_.most_blanks_solved() < 50) {
      return "It fills only singles, and never guesses. Where no blank is down to one digit, it "
             "must try one, recurse, and back up if that fails.";
    }
    return "It fills only what is forced, or expects exactly one solution. There may be several, "
           "and it must pick one.";
  }

  Program& program_;
  const Trial& failure_;  // As it first failed,
  const Trial& trial_;    // and after shrinking.
  const bool minimal_;
  Random random_{0};
};

}  // namespace

std::string likely_mistake(Program& program, const Trial& failure, const Shrunk& shrunk) {
  return Inquiry(program, failure, shrunk).conclude();
}

}  // namespace nonet::judge

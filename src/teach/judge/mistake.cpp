#include "teach/judge/mistake.hpp"

#include <algorithm>
#include <array>

#include <nonet/solve.hpp>

#include "base/characters.hpp"
#include "teach/judge/cost.hpp"
#include "teach/judge/printing.hpp"
#include "teach/judge/puzzles.hpp"
#include "teach/judge/reading.hpp"
#include "teach/judge/slowness.hpp"
#include "teach/judge/symptoms.hpp"

namespace nonet::judge {
namespace {

// The likely mistake, or nothing if the evidence does not point to it.
using Finding = Message;

class Inquiry {
 public:
  Inquiry(Program& program, const Trial& failure, const Shrunk& shrunk,
          const Background& background)
      : program_(program),
        failure_(failure),
        trial_(shrunk.trial),
        minimal_(shrunk.minimal),
        background_(background) {}

  // From the plainest evidence to the most roundabout.
  Finding conclude() {
    for (const auto suspect :
         {&Inquiry::misfit, &Inquiry::other_input, &Inquiry::bad_printing, &Inquiry::bad_ending,
          &Inquiry::bad_reading, &Inquiry::runaway, &Inquiry::fails_without_blanks,
          &Inquiry::missing_check, &Inquiry::too_little_room, &Inquiry::fails_on_one_blank,
          &Inquiry::too_slow, &Inquiry::bad_crash, &Inquiry::bad_search}) {
      if (Finding finding = (this->*suspect)(); !finding.empty()) return finding;
    }
    return "None of the classic ones fits. Step through the program on this input."_msg;
  }

 private:
  [[nodiscard]] bool is_command() const { return background_.language.empty(); }

  bool solves(const Grid& puzzle) { return program_.attempt_briefly(puzzle).passed(); }
  // Whether it fills a grid in which no cell is forced, whatever else is wrong with its output.
  bool guesses() {
    const Answer answer = program_.attempt_briefly(two_solutions(random_)).answer;
    return !answer.grids.empty() && count_blanks(answer.grids.front()) < 4;
  }
  [[nodiscard]] int blanks() const { return count_blanks(trial_.puzzle); }
  [[nodiscard]] const Grid& printed() const { return trial_.answer.grids.front(); }
  [[nodiscard]] bool is_function() const { return program_.rules().form != Form::program; }
  [[nodiscard]] Message about_cells() const {
    return program_.rules().form == Form::integers
               ? "The cells are integers, 1 to 9 and 0 for a blank."_msg
               : "The cells are characters, '1' to '9' and '.' for a blank."_msg;
  }

  Finding misfit() {
    if (program_.has_solved_any()) return {};
    const std::string& errors = trial_.run.errors;
    if (contains(errors, "SyntaxError")) return background_.other_language;
    if (background_.cannot_start || trial_.fault == Fault::nothing_printed) {
      return background_.misfit;
    }
    if (trial_.fault == Fault::crash && tells_of_missing_package(errors) && !is_command()) {
      return "It imports a package that is not installed here; standard error says which."_msg;
    }
    const bool in_the_call =
        trial_.run.line == 0 && contains(errors, kDriverName) && contains(errors, kFunction);
    return trial_.fault == Fault::crash && in_the_call ? background_.signature : Finding();
  }

  Finding other_input() { return mistake_in_reading(program_, failure_); }

  Finding bad_printing() { return mistake_in_printing(trial_, program_.rules()); }

  Finding bad_ending() {
    if (trial_.fault == Fault::not_smallest) {
      return "The order of its search. Filling the blanks row by row, and trying 1 to 9 in that "
             "order, finds the smallest solution first; a cleverer choice of cell does not."_msg;
    }
    if (trial_.answer.fault != Fault::none) return {};
    if (is_function()) {
      if (trial_.fault != Fault::crash) return {};
      return "It leaves the right answer in the board, but the program fails afterwards."_msg +
             cause_of_crash();
    }
    if (trial_.fault == Fault::crash) {
      return "It prints a right answer, but then fails. It must end with exit status 0."_msg;
    }
    if (trial_.fault != Fault::time_limit) return {};
    // A program that is only slow may print just at the limit, and then end or be killed. Such a
    // one gets through the empty grid, where the first solution is near and the last is not.
    if (trial_.run.usage.signal == 0 || solves(Grid())) return {};
    return "It prints a right answer, but then runs on. Stop at the first solution."_msg;
  }

  Finding bad_reading() {
    if (trial_.fault == Fault::crash && tells_of_missing_file(trial_.run.errors)) {
      return "It opens a file. An online judge has none: the puzzle comes on standard input."_msg;
    }
    if (trial_.fault == Fault::crash && tells_of_bad_input(trial_.run.errors) && blanks() == 0 &&
        !is_function()) {
      return "It misreads the input, which is nine lines as shown and nothing else."_msg;
    }
    if (trial_.fault != Fault::given_changed) return {};
    const Trial other = program_.attempt(relabelled(trial_.puzzle, kReversedLabels));
    if (other.answer.grids == trial_.answer.grids) {
      return is_function()
                 ? "It ignores the board that it is passed: it leaves the same grid for another "
                   "puzzle."_msg
                 : "It does not read its input: it prints the same grid for another puzzle."_msg;
    }
    if (check_answer(trial_.puzzle, to_string(transposed(printed()), Layout::grid), {}).fault ==
        Fault::none) {
      return "Rows and columns change places between reading and printing."_msg;
    }
    if (blanks() == 0)
      return "It changes even a full grid: it misreads or overwrites the givens."_msg;
    return {};
  }

  Finding runaway() {
    if (trial_.fault == Fault::too_many_processes) return "It starts processes in a loop."_msg;
    if (tells_of_deep_recursion(trial_.run.errors)) return kTooDeep;
    if (trial_.fault != Fault::memory_limit) return {};
    if (blanks() == 0) {
      return "It takes that much memory even for a full grid: check the sizes of its arrays, and "
             "look for a recursion or a loop that never ends."_msg;
    }
    if (!takes_long_search(trial_.puzzle)) {
      return "It runs out of memory with little to search. Look for a recursion or a loop that "
             "never ends: each call must move on to another cell."_msg;
    }
    return "Its memory grows with the work. One grid is enough: change it in place, and keep no "
           "copies, queue of grids or list of solutions."_msg;
  }

  Finding fails_without_blanks() {
    if (blanks() > 0) return {};
    if (program_.has_solved_any() || solves(one_blank(random_, 40, 5))) {
      return "It expects at least one blank. A full grid is its own answer."_msg;
    }
    if (trial_.run.bad_address) return cause_of_crash();
    if (is_function() && trial_.fault == Fault::crash && !trial_.run.errors.empty()) {
      return "It stops with an error even on a full board; standard error says which."_msg +
             about_cells();
    }
    if (is_function()) {
      return "It fails even on a full board."_msg + about_cells() +
             "solveSudoku must change that same board and then return."_msg;
    }
    if (tells_of_bad_index(trial_.run.errors)) {
      return "An index runs past the end of an array, even on a full grid. A table indexed by a "
             "digit needs 10 entries; else check how the input is split."_msg;
    }
    if (trial_.fault == Fault::time_limit) {
      return trial_.run.usage.idle_seconds > trial_.run.usage.cpu_seconds
                 ? "It sleeps, or waits for something that never comes, even on a full grid."_msg
                 : "It does not finish even on a full grid: look for a recursion or a loop "
                   "that never ends, such as one that reads past the end of the input."_msg;
    }
    if (program_.rules().layout == Layout::rows && trial_.run.errors.empty()) {
      return "It fails even on a full grid, so look at how it reads. These rows have no spaces: "
             "take one character at a time, since a whole row reads as one number."_msg;
    }
    if (trial_.fault == Fault::crash && !trial_.run.errors.empty()) {
      if (!is_command()) {
        return "It stops with an error even on a full grid; standard error says which."_msg;
      }
      return "It stops with an error even on a full grid, and may never have started: standard "
             "error says why. Check the command, the file's name and its syntax."_msg;
    }
    return "It fails even on a full grid, so look at how it starts, reads and prints, and not at "
           "the search. It must read standard input and write standard output."_msg;
  }

  Finding missing_check() {
    if (trial_.fault != Fault::repeat) return {};
    return mistake_in_checks(std::array{failure_.answer.grids.front(), printed()});
  }

  // A limit on the number of blanks is the one fault that no easy puzzle with more of them escapes.
  Finding too_little_room() {
    constexpr int kLeastRoom = 8;
    if (blanks() < kLeastRoom || trial_.fault == Fault::time_limit) return {};
    const bool at_the_edge = minimal_ || blanks() == program_.most_blanks_solved() + 1;
    if (!at_the_edge && trial_.fault != Fault::crash) return {};
    program_.attempt_briefly(singles_in_order(random_));
    if (blanks() <= program_.most_blanks_solved() || !guesses()) return {};
    return "An array or a bound is too small: it solved no puzzle with more than {count} blanks. "
           "There can be 81."_msg.with({{"count", program_.most_blanks_solved()}});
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
      return "It mishandles the digit {digit}, for it can put a {other} in the same cell. Check "
             "the "
             "bounds of the loop over digits, and that tables indexed by a digit have 10 "
             "entries."_msg.with({{"digit", digit}, {"other", other_digit}});
    }
    if (always_solves(other_cell, digit)) {
      return "It mishandles the cell {cell}, for it can fill a blank in {other}. Check the bounds "
             "of "
             "the loops over cells, where the search stops, and how a cell's box is worked "
             "out."_msg.with({{"cell", cell_message(cell)}, {"other", cell_message(other_cell)}});
    }
    const int left =
        failure_.fault == Fault::blanks_left ? count_blanks(failure_.answer.grids[0]) : 0;
    if (left == 1 && count_blanks(failure_.puzzle) > 1) {
      return "It fills all the blanks but one. Check where the search starts and stops."_msg;
    }
    if (left == count_blanks(failure_.puzzle) && solves_no_single_blank()) {
      if (is_function()) {
        return "It leaves the board as it was. Either the search resets each cell on its way out, "
               "even after success, and must return true through all the calls; or it fills a "
               "copy; or it does not recognise a blank, or its check refuses every digit."_msg +
               about_cells();
      }
      return "It undoes its answer: the search resets each cell on its way out, even after "
             "success, and the grid is printed afterwards. Print and stop when the grid is full. "
             "If it does that already, then it never searches, or its check refuses every digit."_msg;
    }
    if (trial_.fault == Fault::crash) return {};
    if (trial_.fault == Fault::time_limit) {
      return "It does not finish even with a single blank, so a recursion or a loop never ends. "
             "Check that each call or pass fills a cell or moves on, and that the last one stops."_msg;
    }
    return "It fails with a single blank. Check that it tries 1 to 9, not 0 to 8, and then the "
           "test of whether a digit fits: the cells that it compares, whether any tables hold the "
           "givens, how it finds the box, and whether a cell is compared with itself."_msg;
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
    if (!guesses()) return {};
    return advice_on_speed(program_, background_);
  }

  // The page, like a sanitizer, reports a bad index and lets the program go on.
  Finding bad_crash() {
    const bool faulted = trial_.fault == Fault::crash || tells_of_bad_index(trial_.run.errors);
    return faulted ? cause_of_crash() : Finding();
  }

  [[nodiscard]] Finding cause_of_crash() const { return mistake_in_crash(trial_.run, background_); }

  Finding bad_search() {
    if (trial_.fault == Fault::given_changed) {
      return "It writes over a given. Try digits in blanks only, and reset only those."_msg;
    }
    if (!solves(singles_in_order(random_))) {
      return "It fails even where each blank in turn has one digit left. Either it fills only "
             "houses with a single blank, or its test of whether a digit fits is wrong."_msg;
    }
    if (!guesses()) return never_guesses();
    if (program_.has_backtracked()) {
      if (!takes_long_search(trial_.puzzle)) return {};
      if (blanks() > program_.most_blanks_solved()) {
        return "It solved nothing with this many blanks. Look for an array that is too small, or "
               "for a limit on its steps."_msg;
      }
      return "It solves short searches but not long ones. Look for a cap on its steps, or for a "
             "counter, stack or queue that overflows."_msg;
    }
    // This fault shows with a few blanks, so it is not one that needs many.
    constexpr int kFew = 24;
    if (!takes_wrong_turn(failure_.puzzle) || (minimal_ && blanks() > kFew)) return {};
    return "It does not back up properly: it succeeds where every first try is right. After a "
           "wrong try, reset the cell to a blank, undo all else that was marked, and try the "
           "next digit."_msg;
  }

  [[nodiscard]] Finding never_guesses() const {
    if (yields_to_singles(trial_.puzzle)) {
      return "It fills only singles, and stops before it has found them all. Even that would not "
             "be enough: where no cell is forced, it must try a digit, recurse, and back up."_msg;
    }
    if (is_unique(failure_.puzzle) || program_.most_blanks_solved() < 50) {
      return "It fills only singles, and never guesses. Where no blank is down to one digit, it "
             "must try one, recurse, and back up if that fails."_msg;
    }
    return "It fills only what is forced, or expects exactly one solution. There may be several, "
           "and it must pick one."_msg;
  }

  Program& program_;
  const Trial& failure_;  // As it first failed,
  const Trial& trial_;    // and after shrinking.
  const bool minimal_;
  const Background& background_;
  Random random_{0};
};

}  // namespace

Message likely_mistake(Program& program, const Trial& failure, const Shrunk& shrunk,
                       const Background& background) {
  return Inquiry(program, failure, shrunk, background).conclude();
}

}  // namespace nonet::judge

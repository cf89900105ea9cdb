#include "teach/judge/mistake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include <nonet/solve.hpp>

#include "grid/houses.hpp"
#include "teach/judge/cost.hpp"
#include "teach/judge/printing.hpp"
#include "teach/judge/puzzles.hpp"
#include "teach/judge/symptoms.hpp"

namespace nonet::judge {
namespace {

// The likely mistake, or nothing if the evidence does not point to it.
using Finding = std::string;

// Whether an output is made of grids that keep the givens, whatever else is wrong with them.
bool follows_the_puzzle(const Answer& answer) {
  return !answer.grids.empty() && answer.fault != Fault::bad_layout &&
         answer.fault != Fault::given_changed;
}

class Inquiry {
 public:
  Inquiry(Program& program, const Trial& failure, const Shrunk& shrunk, std::string_view cure)
      : program_(program),
        failure_(failure),
        trial_(shrunk.trial),
        minimal_(shrunk.minimal),
        cure_(cure) {}

  // From the plainest evidence to the most roundabout.
  Finding conclude() {
    for (const auto suspect :
         {&Inquiry::other_layout, &Inquiry::bad_printing, &Inquiry::bad_ending,
          &Inquiry::bad_reading, &Inquiry::runaway, &Inquiry::fails_without_blanks,
          &Inquiry::missing_check, &Inquiry::too_little_room, &Inquiry::fails_on_one_blank,
          &Inquiry::too_slow, &Inquiry::bad_crash, &Inquiry::bad_search}) {
      if (Finding finding = (this->*suspect)(); !finding.empty()) return finding;
    }
    return "None of the classic ones fits. Step through the program on this input.";
  }

 private:
  [[nodiscard]] bool on_page() const { return program_.rules().venue == Venue::page; }

  bool solves(const Grid& puzzle) { return program_.attempt_briefly(puzzle).passed(); }
  // Whether it fills a grid in which no cell is forced, whatever else is wrong with its output.
  bool guesses() {
    const Answer answer = program_.attempt_briefly(two_solutions(random_)).answer;
    return !answer.grids.empty() && count_blanks(answer.grids.front()) < 4;
  }
  [[nodiscard]] int blanks() const { return count_blanks(trial_.puzzle); }
  [[nodiscard]] const Grid& printed() const { return trial_.answer.grids.front(); }
  [[nodiscard]] bool is_function() const { return program_.rules().form == Form::leetcode; }

  Finding other_layout() {
    if (program_.has_solved_any() || is_function() || follows_the_puzzle(failure_.answer))
      return {};
    const Trial other = program_.in_other_layout().attempt_briefly(sample());
    if (!follows_the_puzzle(other.answer)) return {};
    const std::string_view outcome = other.passed() ? "solves" : "reads and prints";
    if (program_.rules().layout == Layout::rows) {
      return fmt::format(
          "It {} the sample in the other layout, with spaces between the digits. If it is for "
          "problem 2580, {}; else read and print one character at a time.",
          outcome, on_page() ? "choose Baekjoon 2580 above" : "leave out --layout rows");
    }
    return fmt::format(
        "It {} the sample in the other layout, with no spaces between the digits. If it is for "
        "problem 2239, {}; else read and print the spaces.",
        outcome, on_page() ? "choose Baekjoon 2239 above" : "add --layout rows --smallest");
  }

  Finding bad_printing() { return mistake_in_printing(trial_, program_.rules()); }

  Finding bad_ending() {
    if (trial_.fault == Fault::not_smallest) {
      return "The order of its search. Filling the blanks row by row, and trying 1 to 9 in that "
             "order, finds the smallest solution first; a cleverer choice of cell does not.";
    }
    if (trial_.answer.fault != Fault::none) return {};
    if (trial_.fault == Fault::crash) {
      return "It prints a right answer, but then fails. It must end with exit status 0.";
    }
    if (trial_.fault != Fault::time_limit) return {};
    // A program that is only slow may print just at the limit, and then end or be killed. Such a
    // one gets through the empty grid, where the first solution is near and the last is not.
    if (trial_.run.usage.signal == 0 || solves(Grid())) return {};
    return "It prints a right answer, but then runs on. Stop at the first solution.";
  }

  Finding bad_reading() {
    if (trial_.fault == Fault::crash && tells_of_missing_file(trial_.run.errors)) {
      return "It opens a file. An online judge has none: the puzzle comes on standard input.";
    }
    if (trial_.fault == Fault::crash && tells_of_bad_input(trial_.run.errors) && blanks() == 0 &&
        !is_function()) {
      return "It misreads the input, which is nine lines as shown and nothing else.";
    }
    if (trial_.fault != Fault::given_changed) return {};
    const Trial other = program_.attempt(relabelled(trial_.puzzle, kReversedLabels));
    if (other.answer.grids == trial_.answer.grids) {
      return "It does not read its input: it prints the same grid for another puzzle.";
    }
    if (check_answer(trial_.puzzle, to_string(transposed(printed()), Layout::grid), {}).fault ==
        Fault::none) {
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
    if (program_.has_solved_any() || solves(one_blank(random_, 40, 5))) {
      return "It expects at least one blank. A full grid is its own answer.";
    }
    if (is_function() && trial_.fault == Fault::crash && !trial_.run.errors.empty()) {
      return "It stops with an error even on a full board; standard error says which. The cells "
             "are characters, '1' to '9' and '.' for a blank.";
    }
    if (is_function()) {
      return "It fails even on a full board. The cells are characters, '1' to '9' and '.' for a "
             "blank, and solveSudoku must change that same board and then return.";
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
      return fmt::format(
          "It stops with an error even on a full grid, and may never have started: standard "
          "error says why.{}",
          on_page() ? "" : " Check the command, the file's name and its syntax.");
    }
    return "It fails even on a full grid, so look at how it starts, reads and prints, and not at "
           "the search. It must read standard input and write standard output.";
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
      if (is_function()) {
        return "It leaves the board as it was. Either the search resets each cell on its way out, "
               "even after success, and must return true through all the calls; or it fills a "
               "copy; or it does not take '.' for a blank, or its check refuses every digit.";
      }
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
    if (!guesses()) return {};
    // Guessing in another blank would find another solution first.
    const std::string_view order =
        program_.rules().smallest ? "before each guess fill every blank that has one digit left"
                                  : "always fill the blank with the fewest digits left";
    return fmt::format(
        "It is too slow. {}{}Keep tables of the digits used in each row, column and box, copy no "
        "grids, and stop at the first solution. To gain far more, {}.",
        cure_, cure_.empty() ? "" : " ", order);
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
    if (!guesses()) return never_guesses();
    if (program_.has_backtracked()) {
      if (!takes_long_search(trial_.puzzle)) return {};
      if (blanks() > program_.most_blanks_solved()) {
        return "It solved nothing with this many blanks. Look for an array that is too small, or "
               "for a limit on its steps.";
      }
      return "It solves short searches but not long ones. Look for a cap on its steps, or for a "
             "counter, stack or queue that overflows.";
    }
    // This fault shows with a few blanks, so it is not one that needs many.
    constexpr int kFew = 24;
    if (!takes_wrong_turn(failure_.puzzle) || (minimal_ && blanks() > kFew)) return {};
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
  const std::string_view cure_;
  Random random_{0};
};

}  // namespace

std::string likely_mistake(Program& program, const Trial& failure, const Shrunk& shrunk,
                           std::string_view cure) {
  return Inquiry(program, failure, shrunk, cure).conclude();
}

}  // namespace nonet::judge

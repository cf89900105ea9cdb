#include "teach/judge/shrink.hpp"

#include <algorithm>
#include <span>

#include <nonet/solve.hpp>

#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

class Shrinker {
 public:
  // All its runs together may take `budget` seconds.
  Shrinker(Program& program, const Trial& failure, double budget)
      : program_(program),
        solution_(solve(failure.puzzle).grid),
        budget_(budget),
        smallest_(failure) {}

  // Tries to fill all the blanks but one, then each half, each quarter, and so on down to singles.
  Shrunk run() {
    const std::vector<int> blanks = blanks_of(smallest_.puzzle);
    if (blanks.size() > 1) try_filling(std::span(blanks).subspan(1));
    for (int size = blanks_left() / 2; size > 1; size = (size + 1) / 2) sweep(size);
    while (sweep(1)) continue;
    if (blanks_left() == 1 && fails_on_anything()) try_filling(blanks_of(smallest_.puzzle));
    return {smallest_, !cut_short_};
  }

 private:
  [[nodiscard]] int blanks_left() const { return count_blanks(smallest_.puzzle); }

  // Many programs have a fault of their own on a full grid, which must not take this one's place.
  bool fails_on_anything() {
    Random random(0);
    return !program_.has_solved_any() && !attempt(one_blank(random, 40, 5)).passed();
  }

  // Returns whether anything was gained. It never fills the last blank.
  bool sweep(std::size_t size) {
    const std::vector<int> blanks = blanks_of(smallest_.puzzle);
    bool gained = false;
    for (std::size_t first = 0; first < blanks.size(); first += size) {
      const auto cells = std::span(blanks).subspan(first, std::min(size, blanks.size() - first));
      gained |= std::ssize(cells) < blanks_left() && try_filling(cells);
    }
    return gained;
  }

  bool try_filling(std::span<const int> cells) {
    cut_short_ = out_of_time();
    if (cut_short_) return false;
    Grid puzzle = smallest_.puzzle;
    for (const int cell : cells) puzzle[cell] = solution_[cell];
    Trial trial = attempt(puzzle);
    if (trial.fault != smallest_.fault) return false;
    smallest_ = std::move(trial);
    return true;
  }

  // After a time-out, suppose that the program is stuck for good, and wait only a little.
  Trial attempt(const Grid& puzzle) {
    Trial trial = smallest_.fault == Fault::time_limit ? program_.attempt_briefly(puzzle)
                                                       : program_.attempt(puzzle);
    spent_ += trial.seconds();
    waited_ += trial.run.wall_seconds;
    return trial;
  }

  // The budget is in the program's own time, so that a busy machine shrinks as far as an idle one.
  [[nodiscard]] bool out_of_time() const { return spent_ >= budget_ || waited_ > 10 * budget_; }

  Program& program_;
  const Grid solution_;
  const double budget_;
  double waited_ = 0;
  double spent_ = 0;
  bool cut_short_ = false;
  Trial smallest_;
};

}  // namespace

Shrunk shrink(Program& program, const Trial& failure) {
  const double limit = program.limits().seconds;
  if (failure.fault != Fault::time_limit) {
    return Shrinker(program, failure, std::clamp(3 * limit, 1.0, 20.0)).run();
  }
  // A program that is only slow gets no easier to follow on a puzzle that it nearly finishes.
  if (program.has_backtracked() && takes_long_search(failure.puzzle)) return {failure};
  const Shrunk hasty = Shrinker(program, failure, std::min(1.5 * limit, 10.0)).run();
  if (hasty.trial.puzzle == failure.puzzle) return {failure, hasty.minimal};
  Trial trial = program.attempt(hasty.trial.puzzle);
  return trial.fault == failure.fault ? Shrunk{std::move(trial), hasty.minimal} : Shrunk{failure};
}

}  // namespace nonet::judge

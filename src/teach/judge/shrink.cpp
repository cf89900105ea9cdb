#include "teach/judge/shrink.hpp"

#include <algorithm>
#include <span>

#include <nonet/solve.hpp>

#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

class Shrinker {
 public:
  // Each run may take `seconds`.
  Shrinker(Program& program, const Trial& failure, double seconds)
      : program_(program),
        solution_(solve(failure.puzzle).grid),
        seconds_(seconds),
        budget_(std::clamp(5 * program.limits().seconds, 1.0, 20.0)),
        smallest_(failure) {}

  // Tries to fill all the blanks, then each half, each quarter, and so on down to single blanks.
  Shrunk run() {
    for (int size = count_blanks(smallest_.puzzle); size > 1; size = (size + 1) / 2) sweep(size);
    while (sweep(1)) continue;
    return {smallest_, !cut_short_};
  }

 private:
  // Returns whether anything was gained.
  bool sweep(std::size_t size) {
    const std::vector<int> blanks = blanks_of(smallest_.puzzle);
    bool gained = false;
    for (std::size_t first = 0; first < blanks.size(); first += size) {
      gained |=
          try_filling(std::span(blanks).subspan(first, std::min(size, blanks.size() - first)));
    }
    return gained;
  }

  bool try_filling(std::span<const int> cells) {
    cut_short_ = out_of_time();
    if (cut_short_) return false;
    Grid puzzle = smallest_.puzzle;
    for (const int cell : cells) puzzle[cell] = solution_[cell];
    Trial trial = program_.attempt(puzzle, seconds_);
    spent_ += trial.seconds();
    waited_ += trial.run.wall_seconds;
    if (trial.fault != smallest_.fault) return false;
    smallest_ = std::move(trial);
    return true;
  }

  // The budget is in the program's own time, so that a busy machine shrinks as far as an idle one.
  [[nodiscard]] bool out_of_time() const { return spent_ >= budget_ || waited_ > 10 * budget_; }

  Program& program_;
  const Grid solution_;
  const double seconds_;
  const double budget_;
  double waited_ = 0;
  double spent_ = 0;
  bool cut_short_ = false;
  Trial smallest_;
};

}  // namespace

Shrunk shrink(Program& program, const Trial& failure) {
  const double limit = program.limits().seconds;
  const double seconds = program.seconds_for_easy_puzzle();
  if (failure.fault == Fault::time_limit && seconds < limit / 2) {
    // Suppose that the program is stuck for good, and put that to the test at the end.
    const Shrunk hasty = Shrinker(program, failure, seconds).run();
    if (hasty.trial.puzzle == failure.puzzle) return {failure, hasty.minimal};
    Trial trial = program.attempt(hasty.trial.puzzle);
    if (trial.fault == failure.fault) return {std::move(trial), hasty.minimal};
  }
  return Shrinker(program, failure, limit).run();
}

}  // namespace nonet::judge

#include "variant/make/prover.hpp"

#include <utility>

namespace nonet::variant {

Proof Prover::of(const Variant& puzzle, std::uint64_t most) {
  return has_fewer_than(2, puzzle, puzzle.candidates, most);
}

Proof Prover::without(const Variant& puzzle, int cell, int digit, std::uint64_t most) {
  Candidates others = puzzle.candidates;
  others[cell] &= ~only(digit);
  return has_fewer_than(1, puzzle, others, most);
}

bool Prover::goes_on(std::uint64_t guesses) {
  spent_ += guesses;
  stopped_ = stopped_ || (budget_.watcher && !budget_.watcher(spent_));
  return !stopped_;
}

Proof Prover::has_fewer_than(std::size_t solutions, const Variant& puzzle,
                             const Candidates& candidates, std::uint64_t most) {
  if (!goes_on()) return Proof::too_long;
  const bool same_rules = blank_.rules == puzzle.rules && blank_.regions == puzzle.regions;
  if (!solver_ || solver_->gave_up() || !same_rules) {
    solver_.reset();
    blank_ = puzzle;
    blank_.candidates.assign(candidates.size(), up_to(puzzle.size));
    solver_.emplace(blank_, meter_);
    told_by_solver_ = 0;
  }
  meter_.watcher = [this, most, start = spent_](std::uint64_t guesses) {
    return goes_on(guesses - std::exchange(told_by_solver_, guesses)) && spent_ - start <= most;
  };
  if (solver_->find(candidates, solutions).size() == solutions) return Proof::several;
  return solver_->gave_up() ? Proof::too_long : Proof::unique;
}

}  // namespace nonet::variant

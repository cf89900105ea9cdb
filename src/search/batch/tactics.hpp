// How much work a round puts into deducing and choosing, going by how the search has fared so far.
// None of it changes an answer.
#pragma once

#include "search/batch/rescue.hpp"

namespace nonet::search::NONET_NAMESPACE {

class Tactics {
 public:
  explicit Tactics(const Query& query)
      : counting_(query.limit > kFewSolutions), in_order_(query.order == Order::smallest_first) {}

  void note_refill(std::size_t lanes) { new_lanes_ = lanes; }
  void note_round(int waiting_lanes, int guesses, int dead_ends) {
    waiting_lanes_ = waiting_lanes;
    guesses_ += guesses;
    dead_ends_ += dead_ends;
  }

  // What follows from a guess takes few sweeps, a new puzzle takes more, and lanes that had to wait
  // for deduction to end show that there were too few. Hasty lanes never wait.
  [[nodiscard]] int sweeps() const {
    if (hasty()) return 2;
    const std::size_t need = new_lanes_ + 3 * waiting_lanes_;
    if (need > kLanes * 5 / 4) return 5;
    return need > kLanes * 3 / 4 ? 4 : 3;
  }

  // Choosing by merit makes wrong guesses fail sooner, so it is wasted where few are wrong.
  [[nodiscard]] bool careful() const {
    const std::uint64_t tolerable_percent = counting_ ? 2 : 30;
    return guesses_ <= 2 * kLanes || 100 * dead_ends_ >= tolerable_percent * guesses_;
  }

  // So is looking for full triads.
  [[nodiscard]] bool thorough() const { return !counting_ && !in_order_ && careful(); }

  // There, the quickest way to a solution is to guess without waiting, at both ends of the grid.
  [[nodiscard]] bool hasty() const { return !counting_ && !in_order_ && !careful(); }

 private:
  const bool counting_;
  const bool in_order_;
  std::size_t new_lanes_ = 0;
  std::size_t waiting_lanes_ = 0;
  std::uint64_t guesses_ = 0;
  std::uint64_t dead_ends_ = 0;
};

}  // namespace nonet::search::NONET_NAMESPACE

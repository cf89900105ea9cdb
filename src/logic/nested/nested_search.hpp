// The last four families of the scale: dynamic chains that may use lemmas, of ever harder kinds.
#pragma once

#include <nonet/rate.hpp>

#include "logic/nested/sweep.hpp"

namespace nonet::logic {

// Lasts for one puzzle.
class NestedSearch {
 public:
  explicit NestedSearch(const Nested& nested) : nested_(nested) {}

  // The best step of the lowest level that has one, on a board where no easier family has any.
  // If there is none, or the watcher says stop, the result is only a lower bound.
  Step next_step(const Board& board);

 private:
  void follow_all(Sweep& sweep, const Web& web);

  const Nested& nested_;
  LemmaCache cache_;
  int steps_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace nonet::logic

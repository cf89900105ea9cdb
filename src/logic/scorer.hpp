// A rating, as it grows from step to step.
#pragma once

#include <algorithm>

#include <nonet/rate.hpp>

namespace nonet::logic {

class Scorer {
 public:
  void record(Technique technique, Difficulty difficulty, bool places) {
    if (!difficulty.at_least) ++rating_.counts[static_cast<std::size_t>(technique)];
    if (difficulty.at_least || difficulty.tenths > rating_.difficulty.tenths) {
      // The bound of a technique that is out of reach may lie under a step already taken.
      difficulty.tenths = std::max(difficulty.tenths, rating_.difficulty.tenths);
      rating_.difficulty = difficulty;
      rating_.hardest = technique;
    }
    if (rating_.first_step.tenths == 0) rating_.first_step = difficulty;
    if (!placed_) rating_.first_placement = rating_.difficulty;
    placed_ = placed_ || places;
  }

  [[nodiscard]] const Rating& rating() const { return rating_; }

 private:
  Rating rating_ = {.verdict = Verdict::unique};
  bool placed_ = false;
};

}  // namespace nonet::logic

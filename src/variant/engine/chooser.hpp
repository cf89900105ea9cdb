// Where to guess: in the cell with the fewest candidates for its share in recent dead ends, or for
// a digit that has two places in a house.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "variant/engine/constraints.hpp"

namespace nonet::variant {

struct Guess {
  int cell = -1;
  Mask digit = 0;
};

class Chooser {
 public:
  // Until there are dead ends to go by, the cells of small constraints come first.
  Chooser(const Model& model, const Constraints& constraints);

  // It has no cell if all are settled.
  [[nodiscard]] Guess choose(const Mask* cells) const;

  // `guess` has no digit if it was its opposite that failed. `culprit` may be null.
  void blame(Guess guess, const Constraint* culprit);

  [[nodiscard]] std::uint64_t dead_ends() const { return dead_ends_; }

 private:
  const Model& model_;
  std::uint64_t dead_ends_ = 0;
  std::vector<std::uint32_t> cell_weights_;
  std::array<std::uint32_t, Variant::kLargest> digit_weights_{};
  Mask worst_digit_ = only(1);  // The one with the greatest weight.
};

}  // namespace nonet::variant

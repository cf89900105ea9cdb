// Where to guess: in the cell with the fewest candidates for its share in recent dead ends, or for
// a digit that has two places in a house.
#pragma once

#include <cstdint>
#include <utility>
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

  // From now on, it is enough that these are settled.
  void attend_to(Cells cells) { guessable_ = std::move(cells); }

  // A guess in this cell, or its opposite, has met a dead end.
  void blame(int cell);
  // The cells that were settled on the way to a dead end share the blame for it.
  void blame_settled(const Mask* before, const Mask* after);

  [[nodiscard]] std::uint64_t dead_ends() const { return dead_ends_; }

 private:
  const Model& model_;
  std::uint64_t dead_ends_ = 0;
  std::vector<std::uint32_t> weights_;
  Cells guessable_;
};

}  // namespace nonet::variant

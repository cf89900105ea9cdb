// Two cells whose digits stand in some relation.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "grid/bits.hpp"
#include "variant/engine/model.hpp"

namespace nonet::variant {

// For a set of digits in one cell, the digits that the other may have.
class Partners {
 public:
  Partners(const Relation& relation, int size);

  Mask operator()(Mask digits) const {
    Mask partners = table_[digits & kTableMask];
    for (const int bit : bits_of(digits & ~kTableMask)) partners |= relation_[bit];
    return partners;
  }

 private:
  Relation relation_;
  std::array<Mask, kTableMask + 1> table_{};
};

// All that a model says of two cells.
struct Tie {
  int first;
  int second;
  std::shared_ptr<const Partners> forward;
  std::shared_ptr<const Partners> backward;
};

std::vector<Tie> ties_of(const Model& model);

}  // namespace nonet::variant

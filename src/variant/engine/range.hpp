// The least that cells can add up to if they all differ. For the most, mirror their digits.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "variant/mask.hpp"

namespace nonet::variant {

// Each cell takes the first free digit from its lowest on, and the order makes no difference.
struct Least {
  Least() = default;
  // No cell has a digit outside `all`, so those count as taken.
  explicit Least(Mask all) : taken(up_to(highest(all)) & ~all) {}

  void add(Mask digits) {
    const std::uint64_t free = (taken + only_lowest(digits)) & ~taken;
    sum += std::countr_zero(free) + 1;
    crowding += std::countr_zero(free) - std::countr_zero(digits);
    taken |= free;
  }

  // What one of the cells may hold if the sum may be greater by `rise`. Without that cell, the
  // others give up at most the top of its run of taken digits.
  [[nodiscard]] Mask allowed(Mask digits, int rise) const {
    const int top = std::countr_zero((taken + only_lowest(digits)) & ~taken);
    return up_to(std::min(std::min(top, lowest(digits) + crowding) + rise, Variant::kLargest));
  }

  std::uint64_t taken = 0;
  int sum = 0;
  int crowding = 0;  // How much of the sum comes from the cells having to differ.
};

}  // namespace nonet::variant

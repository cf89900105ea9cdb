// How the size of a chain, which is the number of its nodes, adds to its rating.
#pragma once

#include <array>

namespace nonet::logic {

// Larger than any chain, or any sum of branches.
inline constexpr int kAnySize = 1 << 24;

// A tenth for each of 4, 6, 8, 12, 16, 24, ... that the size less two exceeds.
constexpr int length_bonus(int size) {
  int bonus = 0;
  for (int threshold = 4; size - 2 > threshold; ++bonus) {
    threshold = bonus % 2 == 0 ? threshold * 3 / 2 : threshold * 4 / 3;
  }
  return bonus;
}

// The rating as the scale compares it: a double, with the tenths added one at a time. Its rounding
// errors decide ties, so that 6.6 + 0.1 comes before 6.5 + 0.2.
constexpr double rating_in_order(int base_tenths, int size) {
  double bonus = 0;
  for (int i = length_bonus(size); i > 0; --i) bonus += 0.1;
  return base_tenths / 10.0 + bonus;
}

}  // namespace nonet::logic

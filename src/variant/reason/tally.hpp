// How often each digit occurs in some sets, as far as four times.
#pragma once

#include "variant/mask.hpp"

namespace nonet::reason {

// The digits that occur at least so often.
struct Tally {
  using Mask = variant::Mask;

  void add(Mask digits) {
    more |= thrice & digits;
    thrice |= twice & digits;
    twice |= once & digits;
    once |= digits;
  }

  // The digits that are known to occur equally often in both.
  [[nodiscard]] Mask equals(const Tally& other) const {
    return ~((once ^ other.once) | (twice ^ other.twice) | (thrice ^ other.thrice) | more |
             other.more);
  }
  // Whether some digit is known to occur more often in this one.
  [[nodiscard]] bool exceeds(const Tally& other) const {
    return ((once & ~other.once) | (twice & ~other.twice) | (thrice & ~other.thrice)) != 0;
  }

  Mask once = 0;
  Mask twice = 0;
  Mask thrice = 0;
  Mask more = 0;
};

}  // namespace nonet::reason

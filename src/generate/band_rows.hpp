// Putting a band's digits into rows, once it is settled which three each column has.
//
// That cannot fail: each digit lies in three of the columns and each column has three digits, and
// by König's theorem such a graph splits into three matchings, which are the rows.
#pragma once

#include <array>
#include <cstdint>

#include "grid/random.hpp"

namespace nonet {

// Column by column, and from the top down. Digits count from 0 here.
using BoxColumns = std::array<std::uint8_t, 9>;
using BandColumns = std::array<BoxColumns, 3>;

// From 96 to 1,728.
int ways_to_fill_rows(const BandColumns& band);

// Orders each column's digits. The first column keeps its top digit, and all the ways to go on from
// there are equally likely.
void fill_rows(BandColumns& band, Random& random);

// Given the top box of a stack, the middle box has one of these, as places in the top box. The
// bottom box then has its partner: 0 goes with 1, 2 with 3, and so on.
inline constexpr auto kBoxesBelow = [] {
  std::array<BoxColumns, 56> boxes = {{{3, 4, 5, 6, 7, 8, 0, 1, 2}, {6, 7, 8, 0, 1, 2, 3, 4, 5}}};
  // Or one digit of each column goes the other way round.
  for (int way = 0; way < 27; ++way) {
    const std::array odd_one = {way % 3, way / 3 % 3, way / 9};
    for (int step = 1; step <= 2; ++step) {
      for (int place = 0; place < 9; ++place) {
        const int most = (place / 3 + step) % 3;
        const int other = (most + step) % 3;
        const bool is_odd = place % 3 == odd_one[most];
        boxes[2 * way + step + 1][place] =
            is_odd ? 3 * other + odd_one[other] : 3 * most + place % 3;
      }
    }
  }
  return boxes;
}();

inline BoxColumns box_below(const BoxColumns& top, int way) {
  BoxColumns box{};
  for (int place = 0; place < 9; ++place) box[place] = top[kBoxesBelow[way][place]];
  return box;
}

}  // namespace nonet

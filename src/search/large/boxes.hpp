// One node of the search for grids up to 16x16, and its deductions.
//
// Vector i holds the candidates of the i-th cell of every box, and box (band, stack) is element
// 4 * band + stack. Elements that no box uses are empty. So all boxes and digits are swept at once,
// as in the single engine. Like the kernel, this is included after simd/prelude.hpp.
#pragma once

namespace nonet::search::boxed {

using Boxes = std::uint16_t __attribute__((vector_size(32)));
using Pairs = std::uint32_t __attribute__((vector_size(32)));
using Bands = std::uint64_t __attribute__((vector_size(32)));

NONET_INLINE bool any(const Boxes& boxes) {
  const auto bands = Bands(boxes);
  return (bands[0] | bands[1] | bands[2] | bands[3]) != 0;
}
NONET_INLINE Boxes where_zero(const Boxes& sets) { return Boxes(sets == 0); }
NONET_INLINE Boxes without_lowest(const Boxes& sets) { return sets & (sets - 1); }

// For each box, the union over the other boxes of its band, or of its stack.
NONET_INLINE Boxes rest_of_band(const Boxes& sets) {
  const auto beside = Boxes(Pairs(sets) << 16 | Pairs(sets) >> 16);
  const auto pairs = Pairs(sets | beside);
  return beside | Boxes(__builtin_shufflevector(pairs, pairs, 1, 0, 3, 2, 5, 4, 7, 6));
}
NONET_INLINE Boxes rest_of_stack(const Boxes& sets) {
  const Bands beside = __builtin_shufflevector(Bands(sets), Bands(sets), 1, 0, 3, 2);
  const Bands pairs = Bands(sets) | beside;
  return Boxes(beside | __builtin_shufflevector(pairs, pairs, 2, 3, 0, 1));
}

// The digits that stand in at least one, and in at least two, of some sets.
struct Tally {
  NONET_INLINE void add(const Boxes& sets) {
    twice |= once & sets;
    once |= sets;
  }
  Boxes once = {};
  Boxes twice = {};
};

// Narrows the digits of the rows, or the columns, of each box by locked candidates. Returns those
// that have no place in some whole line.
template <Boxes (*rest_of)(const Boxes&), int kLines>
NONET_INLINE Boxes lock(Boxes (&lines)[kLines], const Boxes& all) {
  Tally box;
  NONET_UNROLL
  for (const Boxes& line : lines) box.add(line);
  Boxes claimed[kLines];
  Boxes any_claimed = {};
  Boxes lacking = {};
  NONET_UNROLL
  for (int i = 0; i < kLines; ++i) {
    lines[i] &= ~rest_of(lines[i] & ~box.twice);
    claimed[i] = all & ~rest_of(lines[i]);
    any_claimed |= claimed[i];
    lacking |= claimed[i] & ~lines[i];
  }
  NONET_UNROLL
  for (int i = 0; i < kLines; ++i) lines[i] &= claimed[i] | ~any_claimed;
  return lacking;
}

template <int kRows, int kColumns>
struct alignas(sizeof(Boxes)) Node {
  static constexpr int kSide = kRows * kColumns;

  // Where a cell of the grid lies: its vector, and its element.
  static constexpr std::pair<int, int> place_of(int cell) {
    const int row = cell / kSide;
    const int column = cell % kSide;
    return {row % kRows * kColumns + column % kColumns, row / kRows * 4 + column / kColumns};
  }

  // Applies naked singles, locked candidates and hidden singles until nothing more follows. `all`
  // has every digit in each box that there is. Returns false at a dead end.
  NONET_INLINE bool propagate(const Boxes& all) {
    while (true) {
      Boxes left[kSide];
      Tally placed;
      NONET_UNROLL
      for (int i = 0; i < kSide; ++i) {
        left[i] = cells[i] & where_zero(without_lowest(cells[i]));
        placed.add(left[i]);
      }
      Boxes rows[kRows] = {};
      Boxes columns[kColumns] = {};
      NONET_UNROLL
      for (int i = 0; i < kSide; ++i) {
        left[i] |= cells[i] & ~placed.once;
        rows[i / kColumns] |= left[i];
        columns[i % kColumns] |= left[i];
      }
      Boxes faults =
          placed.twice | lock<rest_of_band>(rows, all) | lock<rest_of_stack>(columns, all);
      Tally box;
      NONET_UNROLL
      for (int i = 0; i < kSide; ++i)
        box.add(left[i] &= rows[i / kColumns] & columns[i % kColumns]);
      Boxes changes = {};
      NONET_UNROLL
      for (int i = 0; i < kSide; ++i) {
        // Of two digits that need this cell, one is left without a place, which the next pass sees.
        const Boxes hidden = left[i] & ~box.twice;
        const Boxes now = (left[i] & where_zero(hidden)) | (hidden & -hidden);
        changes |= now ^ cells[i];
        faults |= where_zero(now);
        cells[i] = now;
      }
      if (any(all & (faults | ~box.once))) return false;
      if (!any(changes)) return true;
    }
  }

  Boxes cells[kSide] = {};
};

}  // namespace nonet::search::boxed

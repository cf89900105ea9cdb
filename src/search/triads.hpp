// The reasoning about one digit in one box that both engines share.
//
// A triad is three cells of a box in line. `Bits` is any type with bitwise operators: each of its
// bits is a separate question, about another node in the batch engine, and about another box or
// digit in the single engine.
//
// Both also guess in the same place: a cell with few candidates whose two triads have the most
// merit. A triad gains 1 for each open cell in the rest of its line and of its box, and loses 2 for
// each open cell of its own. A digit placed there touches much, and is hardly constrained already.
#pragma once

#include "search/bitwise.hpp"

namespace nonet::search::NONET_NAMESPACE {

// A box's first cell, and how far on its i-th cell is.
constexpr int corner_of(int box) { return box / 3 * 27 + box % 3 * 3; }
constexpr int offset_in_box(int i) { return kHouseCells[kFirstBox][i]; }

// Whether the digit has a place in each of three parallel triads.
template <class Bits>
struct Lines {
  Bits line[3];

  [[nodiscard]] NONET_INLINE Bits any() const { return any_of(line[0], line[1], line[2]); }
  [[nodiscard]] NONET_INLINE Bits several() const { return two_of(line[0], line[1], line[2]); }

  // Vector by vector, because g++ copies a whole structure in pieces of eight bytes.
  NONET_INLINE void assign(const Lines& other) {
    NONET_UNROLL
    for (int i = 0; i < 3; ++i) line[i] = other.line[i];
  }
};

template <class Bits>
struct Triads {
  Lines<Bits> rows;
  Lines<Bits> columns;

  // Whether the digit has more than one place in the box.
  [[nodiscard]] NONET_INLINE Bits spread() const { return rows.several() | columns.several(); }
};

template <class Bits>
NONET_INLINE Triads<Bits> triads_of(const Bits (&cell)[9]) {
  return {{any_of(cell[0], cell[1], cell[2]), any_of(cell[3], cell[4], cell[5]),
           any_of(cell[6], cell[7], cell[8])},
          {any_of(cell[0], cell[3], cell[6]), any_of(cell[1], cell[4], cell[7]),
           any_of(cell[2], cell[5], cell[8])}};
}

// The three boxes of a band hold a digit in three different rows. So a box can use a row only if
// the other two boxes, `a` and `b`, can take the other two rows; likewise in a stack. This one rule
// makes every elimination along a row or column, and finds all locked candidates.
template <class Bits>
NONET_INLINE Lines<Bits> lines_left_by(const Lines<Bits>& a, const Lines<Bits>& b) {
  return {or_both(a.line[1] & b.line[2], a.line[2], b.line[1]),
          or_both(a.line[0] & b.line[2], a.line[2], b.line[0]),
          or_both(a.line[0] & b.line[1], a.line[1], b.line[0])};
}

template <class Bits>
NONET_INLINE void confine(Bits (&cell)[9], const Triads<Bits>& allowed) {
  NONET_UNROLL
  for (int i = 0; i < 9; ++i) {
    cell[i] = all_of(cell[i], allowed.rows.line[i / 3], allowed.columns.line[i % 3]);
  }
}

// `bits`, and the bits in which `a` and `b` differ.
template <class Bits>
NONET_INLINE Bits or_differences(Bits bits, const Lines<Bits>& a, const Lines<Bits>& b) {
  NONET_UNROLL
  for (int i = 0; i < 3; ++i) bits = or_differing(bits, a.line[i], b.line[i]);
  return bits;
}

}  // namespace nonet::search::NONET_NAMESPACE

// Deduction in every lane at once, box by box, without a branch.
#pragma once

#include "search/batch/tally.hpp"

namespace nonet::search::NONET_NAMESPACE {

// What the last sweep saw. Each vector is a set of lanes.
struct Survey {
  Vector dead;          // There is a contradiction.
  Vector changed;       // It made progress. Otherwise, no further sweep would.
  Vector moving;        // It made progress near its end, so a further sweep is likely to.
  Vector open[kCells];  // The cell has two or more candidates.
  Vector pair[kCells];  // It has exactly two.
  Vector few[kCells];   // It has two or three.
};

// Keeps the compiler from carrying planes from one pass into the next. There are too few registers
// for that, so it would only copy them to the stack.
NONET_INLINE void end_of_pass() { asm volatile("" ::: "memory"); }

// A real loop is quicker than its nine copies, which crowd the instruction cache. The last digit
// stays outside it, because its planes are laid out differently.
template <class Visit>
NONET_INLINE void for_each_digit(Visit visit) {
  NONET_NO_UNROLL
  for (int digit = 0; digit < 8; ++digit) visit(digit);
  visit(8);
}

class Sweeper {
 public:
  // Sweeps freshly sliced planes, and surveys them on the last sweep. If `thorough`, the one before
  // that also looks for full triads.
  void propagate(Planes& planes, int sweeps, bool thorough, Survey& survey) {
    assert(sweeps >= (thorough ? 3 : 2));  // Those two need a box's own triads.
    // The first diagonal hears only from the other two.
    for (int i = 3; i < 9; ++i) open_box(planes.box(kOrder[i]), kOrder[i]);
    for (int i = thorough ? 2 : 1; i < sweeps; ++i) {
      for (const int box : kOrder) sweep<Kind::plain>(planes.box(box), box, survey);
    }
    if (thorough) {
      for (const int box : kOrder) sweep<Kind::thorough>(planes.box(box), box, survey);
    }
    survey.dead = survey.changed = survey.moving = Vector{};
    for (const int box : kOrder) {
      if (box == kOrder[6]) survey.moving = Vector{};
      sweep<Kind::last>(planes.box(box), box, survey);
      survey.changed |= survey.moving;
    }
  }

 private:
  // Three diagonals, so that each box hears news from both its band and its stack.
  static constexpr int kOrder[] = {0, 4, 8, 1, 5, 6, 2, 3, 7};

  // The other two boxes of each box's band, and of its stack.
  static constexpr auto kNeighbours = [] {
    std::array<std::array<int, 4>, 9> boxes{};
    for (int box = 0; box < 9; ++box) {
      const int band = box / 3 * 3;
      boxes[box] = {band + (box + 1) % 3, band + (box + 2) % 3, (box + 3) % 9, (box + 6) % 9};
    }
    return boxes;
  }();

  enum class Kind : std::uint8_t { plain, thorough, last };

  // What the passes over one box tell each other.
  struct Notes {
    Vector spread[9];    // The digit has several places.
    Vector taken[9];     // The cell is the only place of some digit.
    Vector open[9];      // The cell has several candidates.
    Vector roomy[2][3];  // The triad, a row or a column, has more than three digits.
    Vector dead{};
    Vector moving{};
    // Open cells and unplaced digits must be equally many. Their parities differ if a digit is
    // placed twice, which nothing else would notice for a long time.
    Vector parity{};
  };

  NONET_INLINE void keep(int box, int digit, const Triads<Vector>& triads) {
    rows_[box][digit].assign(triads.rows);
    columns_[box][digit].assign(triads.columns);
  }

  // Spreads the word of a box's givens and guesses, for less than half the cost of a sweep.
  [[gnu::noinline]] void open_box(BoxPlanes planes, int box) {
    Vector open[9];
    NONET_UNROLL
    for (int i = 0; i < 9; ++i) {
      Vector digits[9];
      planes.load_cell(i, digits);
      open[i] = triads_of(digits).spread();
    }
    end_of_pass();
    for_each_digit([&](int digit) NONET_INLINE_LAMBDA {
      Vector places[9];
      planes.load(digit, places);
      apply_naked_singles(places, open);
      planes.store(digit, places);
      keep(box, digit, triads_of(places));
    });
  }

  template <Kind K>
  [[gnu::noinline]] void sweep(BoxPlanes planes, int box, Survey& survey) {
    constexpr bool kLast = K == Kind::last;
    Notes notes;
    if (K == Kind::thorough) {
      find_roomy(rows_[box], notes.roomy[0]);
      find_roomy(columns_[box], notes.roomy[1]);
      end_of_pass();
    }
    apply_lines<K == Kind::thorough>(planes, box, notes);
    end_of_pass();
    study_cells<kLast>(planes, corner_of(box), notes, survey);
    end_of_pass();
    apply_singles<kLast>(planes, box, notes);
    if (kLast) {
      survey.dead |= notes.dead | notes.parity;
      survey.moving |= notes.moving;
    }
  }

  NONET_INLINE static void find_roomy(const Lines<Vector> (&triads)[9], Vector (&roomy)[3]) {
    NONET_UNROLL
    for (int line = 0; line < 3; ++line) {
      Vector digits[9];
      NONET_UNROLL
      for (int digit = 0; digit < 9; ++digit) digits[digit] = in_register(triads[digit].line[line]);
      roomy[line] = tally(digits).four;
    }
  }

  // A triad with only three digits is full: it holds them all, so the other two cannot.
  NONET_INLINE static void leave_to_full_triad(Lines<Vector>& allowed, const Lines<Vector>& own,
                                               const Vector (&roomy)[3]) {
    Vector held[3];
    NONET_UNROLL
    for (int i = 0; i < 3; ++i) held[i] = in_register(own.line[i] & ~roomy[i]);
    NONET_UNROLL
    for (int i = 0; i < 3; ++i)
      allowed.line[i] = unless_either(allowed.line[i], held[(i + 1) % 3], held[(i + 2) % 3]);
  }

  NONET_INLINE static Lines<Vector> load(const Lines<Vector>& lines) {
    return {in_register(lines.line[0]), in_register(lines.line[1]), in_register(lines.line[2])};
  }

  template <bool Thorough>
  NONET_INLINE void apply_lines(BoxPlanes planes, int box, Notes& notes) const {
    const Lines<Vector>* left = rows_[kNeighbours[box][0]];
    const Lines<Vector>* right = rows_[kNeighbours[box][1]];
    const Lines<Vector>* above = columns_[kNeighbours[box][2]];
    const Lines<Vector>* below = columns_[kNeighbours[box][3]];
    for_each_digit([&](int digit) NONET_INLINE_LAMBDA {
      Triads<Vector> allowed = {lines_left_by(load(left[digit]), load(right[digit])),
                                lines_left_by(load(above[digit]), load(below[digit]))};
      if (Thorough) {
        leave_to_full_triad(allowed.rows, rows_[box][digit], notes.roomy[0]);
        leave_to_full_triad(allowed.columns, columns_[box][digit], notes.roomy[1]);
      }
      Vector places[9];
      NONET_UNROLL
      for (int i = 0; i < 9; ++i) places[i] = planes(i, digit);
      confine(places, allowed);
      planes.store(digit, places);
      notes.spread[digit] = triads_of(places).spread();
    });
  }

  // The last sweep applies hidden singles here already, so that its counts are exact.
  template <bool Last>
  NONET_INLINE static void study_cells(BoxPlanes planes, int corner, Notes& notes, Survey& survey) {
    NONET_UNROLL
    for (int i = 0; i < 9; ++i) {
      Vector digits[9];
      planes.load_cell(i, digits);
      Vector taken{};
      NONET_UNROLL
      for (int digit = 0; digit < 9; ++digit)
        taken = or_only_first(taken, digits[digit], notes.spread[digit]);
      if (Last) {
        NONET_UNROLL
        for (int digit = 0; digit < 9; ++digit)
          planes(i, digit) = digits[digit] = unless_both(digits[digit], taken, notes.spread[digit]);
      }
      const Tally count = tally(digits);
      notes.taken[i] = taken;
      notes.open[i] = Last ? count.two : triads_of(digits).spread();
      if (Last) {
        survey.open[corner + offset_in_box(i)] = count.two;
        survey.pair[corner + offset_in_box(i)] = count.two & ~count.three;
        survey.few[corner + offset_in_box(i)] = count.two & ~count.four;
        notes.dead = or_both(notes.dead | ~count.one, taken, count.two);
        notes.parity ^= count.two;
      }
    }
  }

  // Returns the lanes in which the digit is the only candidate of some cell.
  NONET_INLINE static Vector apply_naked_singles(Vector (&places)[9], const Vector (&open)[9]) {
    Vector placed{};
    NONET_UNROLL
    for (int i = 0; i < 9; ++i) placed = or_only_first(placed, places[i], open[i]);
    NONET_UNROLL
    for (int i = 0; i < 9; ++i) places[i] = unless_both(places[i], placed, open[i]);
    return placed;
  }

  template <bool Last>
  NONET_INLINE void apply_singles(BoxPlanes planes, int box, Notes& notes) {
    for_each_digit([&](int digit) NONET_INLINE_LAMBDA {
      Vector places[9];
      planes.load(digit, places);
      if (!Last) {
        NONET_UNROLL
        for (int i = 0; i < 9; ++i)
          places[i] = unless_both(places[i], notes.taken[i], notes.spread[digit]);
      }
      const Vector placed = apply_naked_singles(places, notes.open);
      planes.store(digit, places);
      const Triads<Vector> triads = triads_of(places);
      if (Last) {
        notes.dead |= ~triads.rows.any();
        notes.parity ^= ~placed;
        notes.moving = or_differences(notes.moving, triads.rows, rows_[box][digit]);
        notes.moving = or_differences(notes.moving, triads.columns, columns_[box][digit]);
      }
      keep(box, digit, triads);
    });
  }

  // For each box and digit. They are apart because a neighbour reads only one of them.
  alignas(64) Lines<Vector> rows_[9][9];
  Lines<Vector> columns_[9][9];
};

}  // namespace nonet::search::NONET_NAMESPACE

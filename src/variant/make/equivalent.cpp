// Equivalents of puzzles of any size whose only rules are rows, columns and boxes.
#include <algorithm>
#include <array>
#include <numeric>

#include <nonet/equivalent.hpp>
#include <nonet/variant.hpp>

#include "grid/bits.hpp"
#include "grid/transform.hpp"
#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet {
namespace variant {
namespace {

static_assert(Transform::kLargestSide == Variant::kLargest);

constexpr int kLargestTriedInFull = 6;

using LineOrder = std::array<int, kLargestTriedInFull>;

bool has_only_boxes(const Variant& puzzle) {
  return puzzle.rules.empty() && !why_invalid(puzzle) && has_usual_boxes(puzzle);
}

// Every order of `size` lines that keeps each `together` of them side by side.
std::vector<LineOrder> line_orders(int size, int together) {
  std::vector<LineOrder> orders;
  LineOrder order = {};
  std::iota(order.begin(), order.end(), 0);
  do {
    bool kept = true;
    for (int i = 0; i < size; ++i)
      kept &= order[i] / together == order[i - i % together] / together;
    if (kept) orders.push_back(order);
  } while (std::next_permutation(order.begin(), order.begin() + size));
  return orders;
}

// Makes `best` the grid in this order of lines, with its digits numbered as they come, if that is
// smaller.
void lower(Digits& best, const Digits& grid, int size, const LineOrder& rows,
           const LineOrder& columns) {
  std::array<std::uint8_t, kLargestTriedInFull + 1> labels = {};
  std::uint8_t used = 0;
  bool is_smaller = false;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int digit = grid[rows[row] * size + columns[column]];
      if (digit != 0 && labels[digit] == 0) labels[digit] = ++used;
      std::uint8_t& known = best[row * size + column];
      if (!is_smaller && labels[digit] > known) return;
      is_smaller |= labels[digit] < known;
      known = labels[digit];
    }
  }
}

Digits transposed(const Digits& grid, int size) {
  Digits turned(grid.size());
  for (int cell = 0; cell < size * size; ++cell)
    turned[cell] = grid[cell % size * size + cell / size];
  return turned;
}

// A 4x4 has 128 arrangements and a 6x6 has 3,456, so all are tried.
template <int kSize>
Digits smallest_arrangement(const Digits& grid) {
  constexpr int kBoxRows = box_rows(kSize);
  static const std::vector<LineOrder> row_orders = line_orders(kSize, kBoxRows);
  static const std::vector<LineOrder> column_orders = line_orders(kSize, kSize / kBoxRows);
  std::vector<Digits> views = {grid};
  if (kBoxRows * kBoxRows == kSize) views.push_back(transposed(grid, kSize));
  Digits best(grid.size(), kSize + 1);
  for (const Digits& view : views) {
    for (const LineOrder& rows : row_orders) {
      for (const LineOrder& columns : column_orders) lower(best, view, kSize, rows, columns);
    }
  }
  return best;
}

}  // namespace
}  // namespace variant

std::optional<Variant::Digits> canon(const Variant& puzzle) {
  if (!variant::has_only_boxes(puzzle)) return std::nullopt;
  const Variant::Digits givens = puzzle.givens();
  if (variant::filled(Variant(puzzle.size), givens).candidates != puzzle.candidates) {
    return std::nullopt;
  }
  if (puzzle.size == 4) return variant::smallest_arrangement<4>(givens);
  if (puzzle.size == 6) return variant::smallest_arrangement<6>(givens);
  if (puzzle.size != 9) return std::nullopt;
  const Grid form = canon(variant::marks_of(puzzle.candidates).singles());
  return Variant::Digits(form.cells.begin(), form.cells.end());
}

std::optional<Variant> shuffle(const Variant& puzzle, std::uint64_t seed, std::uint64_t index) {
  if (!variant::has_only_boxes(puzzle)) return std::nullopt;
  Random random(seed, index);
  const Transform transform(random, puzzle.size, variant::box_rows(puzzle.size));
  Variant copy(puzzle.size);
  for (int cell = 0; cell < std::ssize(copy.candidates); ++cell) {
    copy.candidates[cell] = 0;
    const variant::Mask digits = puzzle.candidates[transform.source(cell)];
    for (const int bit : bits_of(digits & variant::up_to(puzzle.size))) {
      copy.candidates[cell] |= variant::only(transform.label(bit + 1));
    }
  }
  return copy;
}

}  // namespace nonet

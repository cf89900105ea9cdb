#include "grid/transform.hpp"

#include <numeric>
#include <span>

namespace nonet {
namespace {

using Lines = std::array<int, Transform::kLargestSide>;

// An order of rows that keeps each band of `together` in one piece; equally, of columns and stacks.
Lines random_line_order(Random& random, int side, int together) {
  Lines bands{};
  std::iota(bands.begin(), bands.end(), 0);
  random.shuffle(std::span(bands).first(side / together));
  Lines lines{};
  for (int band = 0; band * together < side; ++band) {
    const auto own = std::span(lines).subspan(static_cast<std::size_t>(band) * together, together);
    std::iota(own.begin(), own.end(), together * bands[band]);
    random.shuffle(own);
  }
  return lines;
}

}  // namespace

Transform::Transform(Random& random, int side, int box_rows) {
  const Lines rows = random_line_order(random, side, box_rows);
  const Lines columns = random_line_order(random, side, side / box_rows);
  const bool may_turn = box_rows == 1 || box_rows * box_rows == side;
  const bool transposed = may_turn && random.below(2) == 1;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      source_[side * row + column] =
          transposed ? side * columns[column] + rows[row] : side * rows[row] + columns[column];
    }
  }
  std::iota(label_.begin(), label_.end(), 0);
  random.shuffle(std::span(label_).subspan(1, side));
}

Grid Transform::operator()(const Grid& grid) const {
  Grid result;
  for (int cell = 0; cell < kCells; ++cell) {
    const std::uint8_t digit = grid[source_[cell]];
    result[cell] = digit <= 9 ? label_[digit] : digit;
  }
  return result;
}

Marks Transform::operator()(const Marks& marks) const {
  Marks result;
  for (int cell = 0; cell < kCells; ++cell) {
    result[cell] = {};
    for (const int digit : marks[source_[cell]]) result[cell].insert(label_[digit]);
  }
  return result;
}

}  // namespace nonet

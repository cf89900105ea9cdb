// The symmetries of Sudoku: the changes that turn every puzzle into an equivalent one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <nonet/grid.hpp>

#include "grid/random.hpp"

namespace nonet {

// A transposition or none, a permutation of bands, stacks, rows and columns, and a relabelling.
class Transform {
 public:
  static constexpr std::size_t kLargestSide = 25;

  // Each transform is equally likely; the classic grid has 2 * 6^8 * 9!. A grid is transposed only
  // if that keeps the shape of its boxes.
  explicit Transform(Random& random, int side = 9, int box_rows = 3);

  Grid operator()(const Grid& grid) const;
  Marks operator()(const Marks& marks) const;

  // The cell that a cell is taken from.
  [[nodiscard]] int source(int cell) const { return source_[cell]; }
  // What a digit becomes. A blank stays blank.
  [[nodiscard]] std::uint8_t label(int digit) const { return label_[digit]; }

 private:
  std::array<std::uint16_t, kLargestSide * kLargestSide> source_{};
  std::array<std::uint8_t, kLargestSide + 1> label_{};
};

}  // namespace nonet

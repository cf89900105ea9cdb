// The puzzles of a call, which any thread may read without the GIL.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/grid.hpp>

namespace nonet::python {

namespace nb = nanobind;

// A list of strings; or an array of integers of the shape (n, cells) or (n, side, side). It is read
// where it lies, so it must outlive this.
class Puzzles {
 public:
  explicit Puzzles(nb::handle given);

  [[nodiscard]] std::size_t size() const { return is_array() ? array_.shape(0) : texts_.size(); }
  [[nodiscard]] bool is_array() const { return array_.is_valid(); }
  // Whether each has 81 cells or characters.
  [[nodiscard]] bool are_short() const;

  // The quick way for a 9x9 array. It is empty for anything else, and if a cell is out of range.
  [[nodiscard]] std::span<const Grid> grids(std::size_t first, std::size_t size,
                                            std::vector<Grid>& room) const;

  struct Text {
    std::string_view text;
    std::string fault = {};  // A cell of the array that is out of range.
  };
  // An array's cells are written into `room`.
  [[nodiscard]] Text text(std::size_t i, std::string& room) const;

 private:
  [[nodiscard]] std::int64_t start_of(std::size_t i) const {
    return static_cast<std::int64_t>(i) * array_.stride(0);
  }
  [[nodiscard]] std::int64_t place_of(int cell, int side) const {
    return cell / side * down_ + cell % side * across_;
  }

  std::vector<std::string_view> texts_;
  nb::ndarray<nb::ro, nb::device::cpu> array_;
  int side_ = 0;
  std::int64_t across_ = 0;  // Strides, in cells.
  std::int64_t down_ = 0;
};

}  // namespace nonet::python

// A grid of side 4 or 6 is drawn from a list. It needs only the grids whose first box, top row and
// left column are in order: each stands for equally many, which differ in the names of the digits
// and in the order of the lines outside that box.
#include <array>
#include <numeric>
#include <span>
#include <utility>

#include "generate/full_grid.hpp"
#include "grid/bits.hpp"

namespace nonet {
namespace {

using SmallGrid = std::vector<std::uint8_t>;

class OrderedGrids {
 public:
  explicit OrderedGrids(int side) : side_(side), grid_(static_cast<std::size_t>(side) * side) {
    fill(0);
  }

  SmallGrid draw(Random& random) const { return all_[random.below(static_cast<int>(all_.size()))]; }

 private:
  [[nodiscard]] bool is_in_order(int row, int column, int digit) const {
    const int width = side_ / 2;
    const int cell = row * side_ + column;
    if (row < 2 && column < width) return digit == row * width + column + 1;
    if (row == 0 && column > width) return digit > grid_[cell - 1];
    if (column > 0 || row < 3) return true;
    // A band's second row is ordered after its first, and the first after that of the band above.
    return digit > grid_[cell - (row % 2 == 1 ? side_ : 2 * side_)];
  }

  void fill(int cell) {
    if (cell == side_ * side_) return all_.push_back(grid_);
    const int row = cell / side_;
    const int column = cell % side_;
    const std::array houses = {&rows_[row], &columns_[column],
                               &boxes_[row / 2 * 2 + column / (side_ / 2)]};
    const unsigned all_digits = (2U << side_) - 2;
    for (const int digit : bits_of(all_digits & ~(*houses[0] | *houses[1] | *houses[2]))) {
      if (!is_in_order(row, column, digit)) continue;
      grid_[cell] = digit;
      for (unsigned* house : houses) *house ^= 1U << digit;
      fill(cell + 1);
      for (unsigned* house : houses) *house ^= 1U << digit;
    }
  }

  int side_;
  SmallGrid grid_;
  std::array<unsigned, 6> rows_{};
  std::array<unsigned, 6> columns_{};
  std::array<unsigned, 6> boxes_{};
  std::vector<SmallGrid> all_;
};

// An order of `side` lines that keeps each group of `together` lines together.
std::vector<int> random_lines(int side, int together, Random& random) {
  std::vector<int> groups(side / together);
  std::iota(groups.begin(), groups.end(), 0);
  random.shuffle(groups);
  std::vector<int> lines;
  for (const int group : groups) {
    for (int i = 0; i < together; ++i) lines.push_back(group * together + i);
    random.shuffle(std::span(lines).last(together));
  }
  return lines;
}

}  // namespace

SmallGrid random_small_grid(int side, Random& random) {
  static const OrderedGrids fours(4);
  static const OrderedGrids sixes(6);
  const SmallGrid ordered = (side == 4 ? fours : sixes).draw(random);
  const std::vector<int> rows = random_lines(side, 2, random);
  const std::vector<int> columns = random_lines(side, side / 2, random);
  const std::vector<int> names = random_lines(side, side, random);
  SmallGrid grid;
  for (const int row : rows) {
    for (const int column : columns) grid.push_back(names[ordered[row * side + column] - 1] + 1);
  }
  return grid;
}

}  // namespace nonet

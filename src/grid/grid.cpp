#include <nonet/grid.hpp>

#include "grid/houses.hpp"

namespace nonet {

Marks::Marks(const Grid& grid) {
  static constexpr auto kCandidatesOf = [] {
    std::array<DigitSet, 256> table{DigitSet::all()};
    for (int digit = 1; digit <= 9; ++digit) table[digit] = {digit};
    return table;
  }();
  for (int cell = 0; cell < kCells; ++cell) cells[cell] = kCandidatesOf[grid[cell]];
}

Grid Marks::singles() const {
  static constexpr auto kSingleOf = [] {
    std::array<std::uint8_t, DigitSet::all().bits() + 1> table{};
    for (int digit = 1; digit <= 9; ++digit) table[DigitSet{digit}.bits()] = digit;
    return table;
  }();
  Grid grid;
  for (int cell = 0; cell < kCells; ++cell) grid[cell] = kSingleOf[cells[cell].bits()];
  return grid;
}

std::optional<Clash> find_clash(const Grid& grid) {
  std::array<DigitSet, kHouses> used;
  for (int cell = 0; cell < kCells; ++cell) {
    const int digit = grid[cell];
    if (digit == 0) continue;
    for (const int house : houses_of(cell)) {
      if (used[house].contains(digit)) {
        for (const int first : kHouseCells[house]) {
          if (grid[first] == digit) return Clash{first, cell, digit};
        }
      }
      used[house].insert(digit);
    }
  }
  return std::nullopt;
}

}  // namespace nonet

// Full grids for rules that leave a large grid so few that no search finds one.
#include <algorithm>
#include <array>

#include "variant/make/generate.hpp"

namespace nonet::variant {
namespace {

// A digit is two figures. Each is a sum of multiples of where a cell's box is and where the cell is
// in it, as in the familiar grid whose rows are shifts of each other.
Digits linear_grid(int size, Random& random) {
  const int height = box_rows(size);
  const int width = size / height;
  const auto multiples = [&](int base) {
    // The last two are for coordinates that run up to the other base.
    const int across = height == width ? base : 1;
    return std::array{random.below(base), random.below(base), random.below(across),
                      random.below(across)};
  };
  const auto high = multiples(height);
  const auto low = multiples(width);
  Digits grid;
  for (int cell = 0; cell < size * size; ++cell) {
    const auto [row, column] = point_of(cell, size);
    const auto [band, down] = point_of(row, height);
    const auto [stack, along] = point_of(column, width);
    const int first = high[0] * down + high[1] * stack + high[2] * band + high[3] * along;
    const int second = low[0] * band + low[1] * along + low[2] * down + low[3] * stack;
    grid.push_back(1 + first % height * width + second % width);
  }
  return grid;
}

bool has_no_clash(const Digits& grid, const Model& model) {
  for (int cell = 0; cell < std::ssize(grid); ++cell) {
    const auto clashes = [&](int peer) { return grid[peer] == grid[cell]; };
    if (std::ranges::any_of(model.peers[cell], clashes)) return false;
  }
  return true;
}

// Swaps a cell's digit for another, there and wherever that would make a clash.
void swap_digits(Digits& grid, int start, int other, const Model& model) {
  const int both = grid[start] + other;
  Cells chain = {start};
  for (std::size_t i = 0; i < chain.size(); ++i) {
    for (const int peer : model.peers[chain[i]]) {
      const bool is_partner = grid[peer] + grid[chain[i]] == both;
      if (is_partner && std::ranges::count(chain, peer) == 0) chain.push_back(peer);
    }
  }
  for (const int cell : chain) grid[cell] = both - grid[cell];
}

}  // namespace

std::optional<Digits> scrambled_pattern(const Model& model, Random& random) {
  constexpr int kMostPatterns = 2000;
  constexpr int kSwapsForEachCell = 8;
  const int cells = model.size * model.size;
  for (int tried = 0; tried < kMostPatterns; ++tried) {
    Digits grid = linear_grid(model.size, random);
    if (!has_no_clash(grid, model)) continue;
    for (int swaps = kSwapsForEachCell * cells; swaps > 0; --swaps) {
      const int cell = random.below(cells);
      swap_digits(grid, cell, 1 + random.below(model.size), model);
    }
    return grid;
  }
  return std::nullopt;
}

}  // namespace nonet::variant

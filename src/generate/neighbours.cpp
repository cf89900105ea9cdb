#include "generate/neighbours.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "grid/bits.hpp"
#include "grid/houses.hpp"
#include "search/engine.hpp"

namespace nonet {
namespace {

// The puzzle without one of its givens. A new given must lie in exactly one of its solutions, so
// each solution that turns up spares later searches.
class Gap {
 public:
  Gap(const Grid& puzzle, const Grid& solution, int cell) : rest_(puzzle) {
    rest_[cell] = 0;
    std::array<DigitSet, kHouses> given;
    for (int i = 0; i < kCells; ++i) {
      for (const int house : houses(i)) given[house].insert(rest_[i]);
    }
    for (int i = 0; i < kCells; ++i) {
      const auto [row, column, box] = houses(i);
      if (rest_[i] == 0)
        untried_[i] = (DigitSet::all() - given[row] - given[column] - given[box]).bits();
    }
    untried_[cell] &= ~DigitSet{puzzle[cell]}.bits();
    note(solution);
  }

  // Adds the puzzles that are still worth a search, for every `stride`-th cell.
  void propose(int stride, std::vector<Grid>& puzzles) {
    for (int cell = 0; cell < kCells; cell += stride) {
      for (const int digit : bits_of<unsigned>(untried_[cell] & ~twice_[cell]))
        puzzles.emplace_back(rest_)[cell] = digit + 1;
      untried_[cell] = 0;
    }
  }

  // A solution that may have been noted before is passed over, which costs only time.
  void note(const Grid& solution) {
    std::uint64_t hash = 0;
    for (int cell = 0; cell + 8 < kCells; cell += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, &solution.cells[cell], sizeof word);
      hash = (hash + word) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 32;
    }
    std::uint64_t& word = noted_[hash / 64 % noted_.size()];
    const std::uint64_t bit = std::uint64_t{1} << hash % 64;
    if ((word & bit) != 0) return;
    word |= bit;
    for (int cell = 0; cell < kCells; ++cell) {
      const unsigned digit = 1U << solution[cell] >> 1;
      twice_[cell] |= once_[cell] & digit;
      once_[cell] |= digit;
    }
  }

 private:
  static std::array<int, 3> houses(int cell) {
    return {row_of(cell), kFirstColumn + column_of(cell), kFirstBox + box_of(cell)};
  }

  Grid rest_;
  // For each cell, sets of digits: not yet proposed; in a solution; in two.
  std::array<std::uint16_t, kCells> untried_{};
  std::array<std::uint16_t, kCells> once_{};
  std::array<std::uint16_t, kCells> twice_{};
  std::array<std::uint64_t, 32> noted_{};
};

}  // namespace

std::vector<Generated> neighbours_of(const Grid& puzzle, const Grid& solution) {
  std::vector<Gap> gaps;
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != 0) gaps.emplace_back(puzzle, solution, cell);
  }
  std::vector<Generated> found;
  std::vector<Grid> puzzles;
  std::vector<Gap*> owners;
  for (const int stride : {16, 4, 1}) {
    puzzles.clear();
    owners.clear();
    for (Gap& gap : gaps) {
      gap.propose(stride, puzzles);
      owners.resize(puzzles.size(), &gap);
    }
    std::vector<std::uint64_t> counts(puzzles.size());
    std::vector<Grid> firsts(puzzles.size());
    search::engine().search_grids(puzzles, {.limit = 2}, {counts.data(), firsts.data()});
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      if (counts[i] == 1) found.push_back({puzzles[i], firsts[i]});
      if (counts[i] > 0 && stride > 1) owners[i]->note(firsts[i]);
    }
  }
  return found;
}

}  // namespace nonet

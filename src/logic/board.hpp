// A puzzle being solved by hand: its candidates, indexed in every way that a technique asks.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include <nonet/explain.hpp>

#include "logic/cell_set.hpp"

namespace nonet::logic {

// Where candidates have gone. A technique that found nothing need look again only there.
struct Changes {
  CellSet cells = {};
  HouseSet houses = 0;
  DigitSet digits = {};

  static constexpr Changes everywhere() { return {CellSet::all(), kAllHouses, DigitSet::all()}; }
  constexpr void operator|=(const Changes& other) {
    cells |= other.cells;
    houses |= other.houses;
    digits |= other.digits;
  }
};

// Every one of some digits in every one of some cells.
struct Block {
  CellSet cells = {};
  DigitSet digits = {};
};

class Board {
 public:
  // `solution` must be the puzzle's only one.
  Board(const Marks& puzzle, const Grid& solution);
  // Here only `placed` is filled, and a cell may be empty with one mark. Stale marks are left out.
  Board(const Position& position, const Grid& solution);

  [[nodiscard]] bool solved() const { return empty_cells_.empty(); }
  [[nodiscard]] CellSet empty_cells() const { return empty_cells_; }
  [[nodiscard]] Nine empty_in(int house) const { return empty_in_[house]; }
  // A filled cell has no candidates.
  [[nodiscard]] DigitSet candidates(int cell) const { return candidates_[cell]; }
  [[nodiscard]] CellSet cells_with(int digit) const { return cells_with_[digit - 1]; }
  [[nodiscard]] CellSet cells_with(int digit, int house) const {
    return cells_with(digit) & kCellsIn[house];
  }
  [[nodiscard]] Nine places(int house, int digit) const { return places_[digit - 1][house]; }
  // The houses in which a digit has just one place, and those with just one empty cell.
  [[nodiscard]] HouseSet houses_with_one_place(int digit) const { return one_place_[digit - 1]; }
  [[nodiscard]] HouseSet houses_with_one_cell() const { return one_cell_; }
  // The cells that have from `least` to `most` candidates, with `most` up to 3.
  [[nodiscard]] CellSet cells_of_size(int least, int most) const;

  // Sound reasoning never contradicts the solution, so searches use it to skip what must fail.
  // No step rests on it, except a trial.
  [[nodiscard]] int answer(int cell) const { return solution_[cell]; }

  // The candidates that are left in a block: whether there are any, and which, by cell and digit.
  [[nodiscard]] bool has_any(const Block& block) const;
  [[nodiscard]] std::vector<Candidate> list(const Block& block) const;
  [[nodiscard]] Part part(const Block& block, HouseSet houses = 0) const;
  [[nodiscard]] Position position() const;

  void eliminate(int cell, int digit);
  void place(int cell, int digit);
  void apply(const Step& step);

  // What has changed since the last call.
  Changes take_changes() { return std::exchange(changes_, {}); }

 private:
  void add_empty_cells(const Marks& marks);
  void add_empty_cell(int cell, DigitSet digits);

  Grid solution_;
  std::array<DigitSet, kCells> candidates_{};
  std::array<CellSet, 9> cells_with_{};
  std::array<std::array<std::uint16_t, kHouses>, 9> places_{};
  std::array<HouseSet, 9> one_place_{};
  CellSet empty_cells_;
  std::array<std::uint16_t, kHouses> empty_in_{};
  HouseSet one_cell_ = 0;
  Changes changes_;
};

}  // namespace nonet::logic

#include "logic/board.hpp"

namespace nonet::logic {
namespace {

// Takes a cell out of a house's nine bits, and keeps `singles` the set of houses with one left.
void vacate(std::array<std::uint16_t, kHouses>& houses, HouseSet& singles, int cell) {
  HouseSet now_single = 0;
  for (const Seat seat : kSeats[cell]) {
    houses[seat.house] &= ~seat.bit;
    now_single |= HouseSet{size_of(houses[seat.house]) == 1} << seat.house;
  }
  singles = (singles & ~kHousesOf[cell]) | now_single;
}

HouseSet singles_among(const std::array<std::uint16_t, kHouses>& houses) {
  HouseSet singles = 0;
  for (int house = 0; house < kHouses; ++house) {
    singles |= HouseSet{size_of(houses[house]) == 1} << house;
  }
  return singles;
}

}  // namespace

Board::Board(const Marks& puzzle, const Grid& solution) : solution_(solution) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (size_of(puzzle[cell]) > 1) empty_cells_.insert(cell);
  }
  add_empty_cells(puzzle);
}

Board::Board(const Position& position, const Grid& solution) : solution_(solution) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (position.placed[cell] == 0) empty_cells_.insert(cell);
  }
  add_empty_cells(position.candidates);
}

void Board::add_empty_cells(const Marks& marks) {
  std::array<DigitSet, kHouses> given{};
  for (const int cell : CellSet::all() - empty_cells_) {
    for (const Seat seat : kSeats[cell]) given[seat.house] |= marks[cell];
  }
  for (const int cell : empty_cells_) {
    const auto [box, row, column] = kSeats[cell];
    add_empty_cell(cell, marks[cell] - given[box.house] - given[row.house] - given[column.house]);
  }
  for (int i = 0; i < 9; ++i) one_place_[i] = singles_among(places_[i]);
  one_cell_ = singles_among(empty_in_);
}

void Board::add_empty_cell(int cell, DigitSet digits) {
  candidates_[cell] = digits;
  for (const Seat seat : kSeats[cell]) empty_in_[seat.house] |= seat.bit;
  for (const int digit : digits) {
    cells_with_[digit - 1].insert(cell);
    for (const Seat seat : kSeats[cell]) places_[digit - 1][seat.house] |= seat.bit;
  }
}

CellSet Board::cells_of_size(int least, int most) const {
  std::array<CellSet, 4> more_than{};
  for (const CellSet cells : cells_with_) {
    for (int n = 3; n > 0; --n) more_than[n] |= more_than[n - 1] & cells;
    more_than[0] |= cells;
  }
  return more_than[least - 1] - more_than[most];
}

bool Board::has_any(const Block& block) const {
  for (const int digit : block.digits) {
    if (cells_with(digit).meets(block.cells)) return true;
  }
  return false;
}

std::vector<Candidate> Board::list(const Block& block) const {
  std::vector<Candidate> found;
  for (const int cell : block.cells) {
    for (const int digit : candidates_[cell] & block.digits) found.push_back({cell, digit});
  }
  return found;
}

Part Board::part(const Block& block, HouseSet houses) const {
  Part part = {.candidates = list(block)};
  for (const int house : bits_of(houses)) part.houses.push_back(house);
  return part;
}

Position Board::position() const {
  Position position = {solution_, Marks(solution_)};
  for (const int cell : empty_cells_) {
    position.placed[cell] = 0;
    position.candidates[cell] = candidates_[cell];
  }
  return position;
}

void Board::eliminate(int cell, int digit) {
  const DigitSet gone = DigitSet::from_bits(1U << (digit - 1));
  candidates_[cell] -= gone;
  cells_with_[digit - 1].erase(cell);
  vacate(places_[digit - 1], one_place_[digit - 1], cell);
  changes_ |= {CellSet::of(cell), kHousesOf[cell], gone};
}

void Board::place(int cell, int digit) {
  for (const int other : candidates(cell)) eliminate(cell, other);
  for (const int peer : cells_with(digit) & kPeers[cell]) eliminate(peer, digit);
  empty_cells_.erase(cell);
  vacate(empty_in_, one_cell_, cell);
}

void Board::apply(const Step& step) {
  for (const auto [cell, digit] : step.eliminations) eliminate(cell, digit);
  for (const auto [cell, digit] : step.placements) place(cell, digit);
}

}  // namespace nonet::logic

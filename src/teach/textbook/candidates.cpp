// The search of scan.cpp, but one look through the three houses serves for all nine digits.
#include "grid/houses.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::textbook {

DigitSet list_candidates(Board& board, int cell) {
  DigitSet digits = board.marks[cell];
  for (const int house : houses_of(cell)) {
    for (const int other : kHouseCells[house]) digits.erase(board.inspect(other));
  }
  return digits;
}

namespace {

Ending fill(Board& board, std::size_t filled) {
  if (!board.spend_call()) return Ending::gave_up;
  if (filled == board.blanks.size()) return Ending::solved;

  const int cell = board.blanks[filled];
  for (const int digit : list_candidates(board, cell)) {
    board.place(cell, digit);
    const Ending ending = fill(board, filled + 1);
    if (ending != Ending::no_solution) return ending;
    board.take_back(cell);
  }
  return Ending::no_solution;
}

}  // namespace

Ending candidates(Board& board) { return fill(board, 0); }

}  // namespace nonet::textbook

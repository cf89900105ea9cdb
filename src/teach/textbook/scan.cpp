// Backtracking as it is first written: try 1 to 9 in the next blank, and for each digit look
// through the row, the column and the box again.
#include "grid/houses.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::textbook {
namespace {

bool fits(Board& board, int cell, int digit) {
  for (const int house : houses_of(cell)) {
    for (const int other : kHouseCells[house]) {
      if (board.inspect(other) == digit) return false;
    }
  }
  return board.marks[cell].contains(digit);
}

Ending fill(Board& board, std::size_t filled) {
  if (!board.spend_call()) return Ending::gave_up;
  if (filled == board.blanks.size()) return Ending::solved;

  const int cell = board.blanks[filled];
  for (int digit = 1; digit <= 9; ++digit) {
    if (!fits(board, cell, digit)) continue;
    board.place(cell, digit);
    const Ending ending = fill(board, filled + 1);
    if (ending != Ending::no_solution) return ending;  // Leave at once, or the answer is undone.
    board.take_back(cell);  // A digit left here would block right digits in earlier cells.
  }
  return Ending::no_solution;
}

}  // namespace

Ending scan(Board& board) { return fill(board, 0); }

}  // namespace nonet::textbook

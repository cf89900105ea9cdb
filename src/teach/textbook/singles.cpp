// Fill a cell when its row, column and box leave one digit, and go round until nothing changes.
// This never guesses, so it stalls on all but easy puzzles.
#include "teach/textbook/textbook.hpp"

namespace nonet::textbook {

Ending singles(Board& board) {
  bool progress = true;
  while (progress && board.grid.givens() < kCells) {
    if (!board.spend_call()) return Ending::gave_up;
    progress = false;
    for (const int cell : board.blanks) {
      if (board.grid[cell] != 0) continue;
      const DigitSet digits = list_candidates(board, cell);
      if (digits.empty()) return Ending::no_solution;
      if (digits.size() > 1) continue;
      board.place(cell, digits.lowest());
      progress = true;
    }
  }
  return progress ? Ending::solved : Ending::stalled;
}

}  // namespace nonet::textbook

// The search of scan.cpp, but it never looks through a house: a table says which digits each row,
// column and box has used. Whatever placing a digit writes there, backing up must rub out.
#include "grid/houses.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::textbook {
namespace {

Ending fill(Board& board, Used& used, std::size_t filled) {
  if (!board.spend_call()) return Ending::gave_up;
  if (filled == board.blanks.size()) return Ending::solved;

  const int cell = board.blanks[filled];
  const auto [row, column, box] = houses_of(cell);
  board.inspected += 3;  // Reading an entry of the table is like reading a cell.
  for (const int digit : board.marks[cell] - used[row] - used[column] - used[box]) {
    board.place(cell, digit);
    for (const int house : {row, column, box}) used[house].insert(digit);
    const Ending ending = fill(board, used, filled + 1);
    if (ending != Ending::no_solution) return ending;
    for (const int house : {row, column, box}) used[house].erase(digit);
    board.take_back(cell);
  }
  return Ending::no_solution;
}

}  // namespace

Used tabulate(Board& board) {
  Used used;
  for (int cell = 0; cell < kCells; ++cell) {
    const int digit = board.inspect(cell);
    for (const int house : houses_of(cell)) used[house].insert(digit);
  }
  return used;
}

Ending tables(Board& board) {
  Used used = tabulate(board);
  return fill(board, used, 0);
}

}  // namespace nonet::textbook

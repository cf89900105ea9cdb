// The search of tables.cpp in another order: always fill the blank with the fewest digits left. A
// blank with none ends a wrong try at once, and a blank with one is no guess at all.
#include "grid/houses.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::textbook {
namespace {

struct Choice {
  int cell = -1;  // None, if the grid is full.
  DigitSet digits;
};

Choice choose_blank(Board& board, const Used& used) {
  Choice best;
  for (const int cell : board.blanks) {
    if (board.grid[cell] != 0) continue;
    const auto [row, column, box] = houses_of(cell);
    board.inspected += 3;
    const DigitSet digits = board.marks[cell] - used[row] - used[column] - used[box];
    if (best.cell < 0 || digits.size() < best.digits.size()) best = {cell, digits};
    if (digits.empty()) break;
  }
  return best;
}

Ending fill_fewest_first(Board& board, Used& used) {
  if (!board.spend_call()) return Ending::gave_up;
  const auto [cell, digits] = choose_blank(board, used);
  if (cell < 0) return Ending::solved;

  for (const int digit : digits) {
    board.place(cell, digit);
    for (const int house : houses_of(cell)) used[house].insert(digit);
    const Ending ending = fill_fewest_first(board, used);
    if (ending != Ending::no_solution) return ending;
    for (const int house : houses_of(cell)) used[house].erase(digit);
    board.take_back(cell);
  }
  return Ending::no_solution;
}

}  // namespace

Ending fewest(Board& board) {
  Used used = tabulate(board);
  return fill_fewest_first(board, used);
}

}  // namespace nonet::textbook

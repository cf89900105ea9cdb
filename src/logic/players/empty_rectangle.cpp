// Empty rectangle: in a box a digit lies only on one row and one column, the arms. A line that
// crosses one arm has the digit either there or at one other place, its tip. If it is on that arm,
// the box has it on the other. So the cell of the other arm that sees the tip loses it.

#include "logic/players/patterns.hpp"

namespace nonet::logic {
namespace {

void offer_across(const Board& board, Choice& choice, int digit, int box, int arm, int other_arm) {
  for (const int line : of_kind(kAllHouses, other_arm / 9 * 9)) {
    const CellSet ends = board.cells_with(digit, line);
    const CellSet tip = ends - kCellsIn[arm];
    if (ends.size() != 2 || tip.size() != 1 || kCellsIn[line].meets(kCellsIn[box])) continue;
    const CellSet doomed = (common_peers(tip) & kCellsIn[other_arm]) - kCellsIn[box];
    const CellSet body = board.cells_with(digit, box) | ends;
    choice.offer(Block{doomed, {digit}}, body.size(), [&] {
      return Pattern{board.part({body, {digit}}, house_bit(line) | house_bit(box)),
                     board.part({}, house_bit(arm) | house_bit(other_arm)),
                     board.part({tip, {digit}})};
    });
  }
}

}  // namespace

void offer_empty_rectangles(const Board& board, Choice& choice) {
  for (int digit = 1; digit <= 9; ++digit) {
    for (int hinge = 0; hinge < kCells; ++hinge) {
      const auto [row, column, box] = houses_of(hinge);
      const CellSet off_row = board.cells_with(digit, box) - kCellsIn[row];
      const CellSet off_column = board.cells_with(digit, box) - kCellsIn[column];
      if (off_row.empty() || off_column.empty() || off_row.meets(off_column)) continue;
      offer_across(board, choice, digit, box, row, column);
      offer_across(board, choice, digit, box, column, row);
    }
  }
}

}  // namespace nonet::logic

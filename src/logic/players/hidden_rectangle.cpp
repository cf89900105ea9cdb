// Hidden rectangle: four cells in two boxes all have x and y, and one corner has nothing else. In
// the row and the column of the opposite corner, x lies only in the rectangle. If that corner were
// y, the four would be x and y by turns, and could be swapped to give a second solution.

#include "logic/players/patterns.hpp"

namespace nonet::logic {

void offer_hidden_rectangles(const Board& board, Choice& choice) {
  for (const int corner : board.cells_of_size(2, 2)) {
    const DigitSet pair = board.candidates(corner);
    CellSet with_pair = CellSet::all();
    for (const int digit : pair) with_pair &= board.cells_with(digit);
    for (const int far : with_pair - kPeers[corner] - CellSet::of(corner)) {
      const int beside = cell_at(row_of(corner), column_of(far));
      const int below = cell_at(row_of(far), column_of(corner));
      if (box_of(corner) != box_of(beside) && box_of(corner) != box_of(below)) continue;
      const CellSet three = CellSet::of(far) | CellSet::of(beside) | CellSet::of(below);
      if (!(three - with_pair).empty()) continue;
      const HouseSet lines = kHousesOf[far] & ~house_bit(kFirstBox + box_of(far));
      for (const int digit : pair) {
        if ((board.cells_with(digit) & cells_in(lines)) != three) continue;
        choice.offer(Block{CellSet::of(far), pair - DigitSet{digit}}, 0, [&] {
          return Pattern{board.part({three | CellSet::of(corner), pair}),
                         board.part({three, {digit}}, lines),
                         board.part({CellSet::of(corner), pair})};
        });
      }
    }
  }
}

}  // namespace nonet::logic

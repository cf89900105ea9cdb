// Simple colouring: where a digit has two places in a house, they get opposite colours. One colour
// is all true and the other all false. So a colour that is twice in a house is false, which settles
// the rest. Failing that, a candidate that sees both colours is false.

#include "logic/players/colours.hpp"
#include "logic/players/patterns.hpp"

namespace nonet::logic {

void offer_simple_colouring(const Board& board, Choice& choice) {
  for (int digit = 1; digit <= 9; ++digit) {
    const auto partners = [&](int cell) {
      CellSet cells;
      for (const int house : houses_of(cell)) {
        if (size_of(board.places(house, digit)) == 2) cells |= board.cells_with(digit, house);
      }
      return cells;
    };
    for_each_colouring(board.cells_with(digit), partners, [&](const Colours& colours) {
      CellSet doomed = colours.seeing_both();
      for (const int colour : {0, 1}) {
        if (colours.cells[colour].meets(colours.seen[colour])) doomed = colours.cells[colour];
      }
      choice.offer(Block{doomed, {digit}}, colours.all().size(), [&] {
        return Pattern{board.part({colours.cells[0], {digit}}),
                       board.part({colours.cells[1], {digit}})};
      });
    });
  }
}

}  // namespace nonet::logic

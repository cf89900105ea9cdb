// Remote pair: cells with the same two candidates, each in sight of another, take the two digits by
// turns. A cell that sees both turns can take neither.

#include "logic/players/colours.hpp"
#include "logic/players/patterns.hpp"

namespace nonet::logic {

void offer_remote_pairs(const Board& board, Choice& choice) {
  for (CellSet left = board.cells_of_size(2, 2); !left.empty();) {
    const DigitSet pair = board.candidates(left.lowest());
    CellSet alike = left;
    for (const int digit : pair) alike &= board.cells_with(digit);
    left -= alike;
    const auto peers = [](int cell) { return kPeers[cell]; };
    for_each_colouring(alike, peers, [&](const Colours& colours) {
      choice.offer(Block{colours.seeing_both(), pair}, colours.all().size(), [&] {
        return Pattern{board.part({colours.cells[0], pair}), board.part({colours.cells[1], pair})};
      });
    });
  }
}

}  // namespace nonet::logic

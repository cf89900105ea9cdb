// W-wing: two cells hold only x and y, and each sees one of the two places for x in some house.
// They cannot both be x, so one of them is y.

#include "logic/players/patterns.hpp"

namespace nonet::logic {
namespace {

void offer_linked_wings(const Board& board, Choice& choice, int first, int second) {
  const DigitSet pair = board.candidates(first);
  const CellSet wings = CellSet::of(first) | CellSet::of(second);
  for (const int digit : pair) {
    const Block doomed = {common_peers(wings), pair - DigitSet{digit}};
    if (!board.has_any(doomed)) continue;
    for (int house = 0; house < kHouses; ++house) {
      const CellSet ends = board.cells_with(digit, house);
      if (ends.size() != 2 || !ends.meets(kPeers[first]) || !ends.meets(kPeers[second]) ||
          !(ends - kPeers[first] - kPeers[second]).empty()) {
        continue;
      }
      choice.offer(doomed, 0, [&] {
        return Pattern{board.part({wings, pair}), board.part({ends, {digit}}, house_bit(house))};
      });
    }
  }
}

}  // namespace

void offer_w_wings(const Board& board, Choice& choice) {
  CellSet earlier;
  for (const int second : board.cells_of_size(2, 2)) {
    for (const int first : earlier - kPeers[second]) {
      if (board.candidates(first) == board.candidates(second)) {
        offer_linked_wings(board, choice, first, second);
      }
    }
    earlier.insert(second);
  }
}

}  // namespace nonet::logic

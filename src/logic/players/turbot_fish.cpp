// Skyscraper and two-string kite: a digit has two places in each of two lines, and one end of each
// lies in a third house. Those two cannot both be true, so one of the far ends, the tips, is. In a
// skyscraper the lines are parallel and a line joins them; in a kite they cross and a box does.

#include "logic/players/patterns.hpp"

namespace nonet::logic {
namespace {

void offer_joined_lines(const Board& board, Choice& choice, int digit, int first, int second) {
  const CellSet one = board.cells_with(digit, first);
  const CellSet other = board.cells_with(digit, second);
  const bool parallel = first / 9 == second / 9;
  if (one.meets(other) || parallel != (choice.technique() == Technique::skyscraper)) return;
  const int kind = !parallel ? kFirstBox : first < kFirstColumn ? kFirstColumn : kFirstRow;
  for (const int joint : of_kind(kAllHouses, kind)) {
    const CellSet tips = (one | other) - kCellsIn[joint];
    if (tips.size() != 2 || !tips.meets(one) || !tips.meets(other)) continue;
    choice.offer(Block{common_peers(tips) - one - other, {digit}}, 0, [&] {
      return Pattern{board.part({one | other, {digit}}, house_bit(first) | house_bit(second)),
                     board.part({}, house_bit(joint)), board.part({tips, {digit}})};
    });
  }
}

}  // namespace

void offer_turbot_fish(const Board& board, Choice& choice) {
  for (int digit = 1; digit <= 9; ++digit) {
    HouseSet earlier = 0;
    for (int line = kFirstRow; line < kFirstBox; ++line) {
      if (size_of(board.places(line, digit)) != 2) continue;
      for (const int first : bits_of(earlier))
        offer_joined_lines(board, choice, digit, first, line);
      earlier |= house_bit(line);
    }
  }
}

}  // namespace nonet::logic

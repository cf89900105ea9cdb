// Sue de Coq: two or three cells where a line meets a box, some more of the line, and some more of
// the box hold as many digits as they are cells. The further cells of the line and of the box share
// no digit, so no digit can come twice, and each must come once.

#include <vector>

#include "logic/players/cell_groups.hpp"
#include "logic/players/patterns.hpp"

namespace nonet::logic {
namespace {

constexpr int kMostInArm = 3;

// The groups of `cells` that bring the core more cells than digits.
std::vector<Block> arms_of(const Board& board, const Block& core, CellSet cells) {
  std::vector<Block> arms;
  for_each_group(board, cells & board.empty_cells(), kMostInArm, [&](const Block& arm) {
    if (arm.cells.size() > size_of(arm.digits - core.digits)) arms.push_back(arm);
  });
  return arms;
}

void offer_around(const Board& board, Choice& choice, const Block& core, int line, int box) {
  const std::vector<Block> box_arms = arms_of(board, core, kCellsIn[box] - kCellsIn[line]);
  for (const Block& in_line : arms_of(board, core, kCellsIn[line] - kCellsIn[box])) {
    for (const Block& in_box : box_arms) {
      if (!(in_line.digits & in_box.digits).empty()) continue;
      const CellSet cells = core.cells | in_line.cells | in_box.cells;
      const DigitSet digits = core.digits | in_line.digits | in_box.digits;
      if (cells.size() != size_of(digits)) continue;
      const CandidateSet doomed = CandidateSet({kCellsIn[line] - cells, digits - in_box.digits}) |
                                  Block{kCellsIn[box] - cells, digits - in_line.digits};
      choice.offer(doomed, cells.size(), [&] {
        return Pattern{board.part(core, house_bit(line) | house_bit(box)), board.part(in_line),
                       board.part(in_box)};
      });
    }
  }
}

}  // namespace

void offer_sue_de_coq(const Board& board, Choice& choice) {
  for (const int box : of_kind(kAllHouses, kFirstBox)) {
    for (int line = kFirstRow; line < kFirstBox; ++line) {
      const CellSet triad = kCellsIn[line] & kCellsIn[box] & board.empty_cells();
      for_each_group(board, triad, 3, [&](const Block& core) {
        if (core.cells.several() && size_of(core.digits) >= core.cells.size() + 2) {
          offer_around(board, choice, core, line, box);
        }
      });
    }
  }
}

}  // namespace nonet::logic

#pragma once

#include "logic/board.hpp"

namespace nonet::logic {

// Offers each way to add from one to `most` of `cells` to `group`, with all their candidates.
template <class Visit>
void for_each_group(const Board& board, CellSet cells, int most, const Visit& visit,
                    const Block& group = {}) {
  for (const int cell : cells) {
    cells.erase(cell);
    const Block grown = {group.cells | CellSet::of(cell), group.digits | board.candidates(cell)};
    visit(grown);
    if (most > 1) for_each_group(board, cells, most - 1, visit, grown);
  }
}

}  // namespace nonet::logic

// XY-wing and XYZ-wing: a pivot xy or xyz sees two pincers, xz and yz. Whatever the pivot is, one
// of the three cells is z.

#include "logic/scale.hpp"
#include "logic/techniques.hpp"

namespace nonet::logic {
namespace {

bool offer_wing(const Board& board, int pivot, int first, int second, const WingVisitor& visit) {
  const DigitSet own = board.candidates(pivot);
  const DigitSet shared = board.candidates(first) & board.candidates(second);
  const DigitSet all = board.candidates(first) | board.candidates(second);
  if (size_of(shared) != 1 || (own != all && own != all - shared)) return false;

  const CellSet pincers = CellSet::of(first) | CellSet::of(second);
  const bool in_pivot = own == all;
  const Block doomed = {common_peers(in_pivot ? pincers | CellSet::of(pivot) : pincers), shared};
  if (!board.has_any(doomed)) return false;
  const Technique technique = in_pivot ? Technique::xyz_wing : Technique::xy_wing;
  return visit({.technique = technique,
                .difficulty = difficulty_of(technique),
                .pattern = {.base = board.part({CellSet::of(pivot), all}),
                            .cover = board.part({pincers, all})},
                .eliminations = board.list(doomed)},
               doomed);
}

}  // namespace

void scan_wings(const Board& board, const Changes& changes, int size, const WingVisitor& visit) {
  const CellSet bivalue = board.cells_of_size(2, 2);
  for (const int pivot : board.cells_of_size(size, size)) {
    CellSet pincers = bivalue & kPeers[pivot];
    if (!pincers.several() || !changes.cells.meets(pincers | CellSet::of(pivot))) continue;
    const bool found = any_peer(pivot, pincers, [&](int first) {
      pincers.erase(first);
      return size_of(board.candidates(first) & board.candidates(pivot)) == size - 1 &&
             any_peer(pivot, pincers,
                      [&](int second) { return offer_wing(board, pivot, first, second, visit); });
    });
    if (found) break;
  }
}

std::optional<Step> find_wing(const Board& board, const Changes& changes, int size) {
  std::optional<Step> first;
  scan_wings(board, changes, size, [&first](Step step, const Block& /*doomed*/) {
    first = std::move(step);
    return true;
  });
  return first;
}

}  // namespace nonet::logic

// ALS-XZ. An almost locked set is n cells of a house with n + 1 digits: if it loses one, it holds
// all the rest. Two such sets share a digit x that only one can hold, since all its places see each
// other. So one set is locked, and any other digit z that both have is in one of them. With two
// such digits x, each set holds one, and both are locked.

#include <array>
#include <bit>
#include <vector>

#include "logic/players/cell_groups.hpp"
#include "logic/players/patterns.hpp"

namespace nonet::logic {
namespace {

// A larger set is no easier to see than a chain.
constexpr int kMostInSet = 5;

struct AlmostLocked : Block {
  HouseSet house = 0;                // None for a single cell.
  std::array<CellSet, 10> seeing{};  // By digit: the cells that see all its places in the set.
};

std::vector<AlmostLocked> almost_locked_sets(const Board& board) {
  std::vector<AlmostLocked> sets;
  for (int house = 0; house < kHouses; ++house) {
    for_each_group(board, kCellsIn[house] & board.empty_cells(), kMostInSet, [&](const Block& set) {
      if (size_of(set.digits) != set.cells.size() + 1) return;
      if (std::countr_zero(common_houses(set.cells)) != house) return;  // It was found before.
      AlmostLocked& added = sets.emplace_back(AlmostLocked{set});
      if (set.cells.several()) added.house = house_bit(house);
      for (const int digit : set.digits) {
        added.seeing[digit] = common_peers(set.cells & board.cells_with(digit));
      }
    });
  }
  return sets;
}

void offer_two_sets(const Board& board, Choice& choice, const AlmostLocked& a,
                    const AlmostLocked& b) {
  const DigitSet shared = a.digits & b.digits;
  if (size_of(shared) < 2 || a.cells.meets(b.cells)) return;
  DigitSet restricted;
  for (const int digit : shared) {
    if (((b.cells & board.cells_with(digit)) - a.seeing[digit]).empty()) restricted.insert(digit);
  }
  if (restricted.empty()) return;
  const bool both_locked = size_of(restricted) > 1;
  const CellSet cells = a.cells | b.cells;
  CandidateSet doomed;
  for (const int digit : both_locked ? a.digits | b.digits : shared - restricted) {
    const bool in_each = both_locked && !restricted.contains(digit);
    const CellSet seeing =
        in_each ? a.seeing[digit] | b.seeing[digit] : a.seeing[digit] & b.seeing[digit];
    doomed |= Block{seeing - cells, {digit}};
  }
  choice.offer(doomed, cells.size(), [&] {
    return Pattern{board.part(a, a.house), board.part(b, b.house), board.part({cells, restricted})};
  });
}

}  // namespace

void offer_als_xz(const Board& board, Choice& choice) {
  const std::vector<AlmostLocked> sets = almost_locked_sets(board);
  for (std::size_t i = 0; i < sets.size(); ++i) {
    for (std::size_t j = i + 1; j < sets.size(); ++j)
      offer_two_sets(board, choice, sets[i], sets[j]);
  }
}

}  // namespace nonet::logic

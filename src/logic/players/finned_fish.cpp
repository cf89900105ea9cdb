// Finned and sashimi fish: a fish but for some further places, its fins, which lie in one box.
// Either a fin is true or the fish is whole, so what the fish would eliminate in that box goes. It
// is sashimi if, without the fins, one of its lines would have a single place.

#include <array>

#include "logic/players/patterns.hpp"
#include "logic/tight_sets.hpp"

namespace nonet::logic {
namespace {

constexpr std::array kFinned = {Technique::finned_x_wing, Technique::finned_swordfish,
                                Technique::finned_jellyfish};
constexpr std::array kSashimi = {Technique::sashimi_x_wing, Technique::sashimi_swordfish,
                                 Technique::sashimi_jellyfish};

class FinSearch {
 public:
  // `kind` is that of the fish's own lines: rows or columns.
  FinSearch(const Board& board, Choice& choice, int size, int digit, int kind)
      : board_(board), choice_(choice), size_(size), digit_(digit), kind_(kind) {
    for (int i = 0; i < 9; ++i) places_[i] = board.places(kind + i, digit);
  }

  // With the places in the box left out, the lines need no more crossing lines than a fish has.
  void try_box(int box) {
    const int corner = kHouseCells[box][0];
    const Nine through = 7U << (kind_ == kFirstRow ? row_of(corner) : column_of(corner));
    const Nine across = 7U << (kind_ == kFirstRow ? column_of(corner) : row_of(corner));
    Options outside = places_;
    for (const int i : bits_of(through)) outside[i] &= ~across;
    Nine pool = 0;
    for (int i = 0; i < 9; ++i) pool |= Nine{size_of(places_[i]) >= 2} << i;
    // A victim lies in the box, so one of the crossing lines must pass through it.
    for (const int needed : bits_of(across)) {
      any_tight_set(outside, pool, size_, size_, {0, 1U << needed}, [&](TightSet set) {
        if ((set.members & through) != 0) offer(set, box);
        return false;
      });
    }
  }

 private:
  void offer(TightSet set, int box) {
    bool sashimi = false;
    for (const int i : bits_of(set.members)) {
      const int covered = size_of(places_[i] & set.options);
      if (covered == 0) return;
      sashimi |= covered == 1;
    }
    const HouseSet bases = set.members << kind_;
    const HouseSet covers = set.options << (kind_ == kFirstRow ? kFirstColumn : kFirstRow);
    const CellSet places = board_.cells_with(digit_) & cells_in(bases);
    const CellSet fins = places - cells_in(covers);
    if (fins.empty() || (sashimi ? kSashimi : kFinned)[size_ - 2] != choice_.technique()) return;
    const CellSet doomed = (cells_in(covers) & common_peers(fins)) - cells_in(bases);
    choice_.offer(Block{doomed, {digit_}}, places.size(), [&] {
      return Pattern{board_.part({places - fins, {digit_}}, bases), board_.part({}, covers),
                     board_.part({fins, {digit_}}, house_bit(box))};
    });
  }

  const Board& board_;
  Choice& choice_;
  int size_;
  int digit_;
  int kind_;
  Options places_{};
};

}  // namespace

void offer_finned_fish(const Board& board, Choice& choice, int size) {
  for (int digit = 1; digit <= 9; ++digit) {
    for (const int kind : {kFirstRow, kFirstColumn}) {
      FinSearch search(board, choice, size, digit, kind);
      for (const int box : of_kind(kAllHouses, kFirstBox)) {
        if (board.cells_with(digit, box).several()) search.try_box(box);
      }
    }
  }
}

}  // namespace nonet::logic

// The cells differ, and those between the least and the greatest add up to the value.
#include <algorithm>

#include "grid/bits.hpp"
#include "variant/engine/sets.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Lunchbox final : public Constraint {
 public:
  Lunchbox(const Cells& cells, int total)
      : Constraint(cells, Cost::steep), count_(static_cast<int>(cells.size())), total_(total) {}

  bool narrow(Board& board) const override {
    HouseMasks masks;
    HouseMasks kept{};
    for (int i = 0; i < count_; ++i) masks[i] = board[cells()[i]];
    for (int left = 0; left < count_; ++left) {
      // Only a total of 0 has no filling.
      const int last = total_ == 0 ? std::min(left + 1, count_ - 1) : count_ - 1;
      for (int right = left + (total_ == 0 ? 1 : 2); right <= last; ++right) {
        try_places(masks, left, right, kept);
      }
    }
    for (int i = 0; i < count_; ++i) board.keep(cells()[i], kept[i]);
    return true;
  }

 private:
  void try_places(const HouseMasks& masks, int left, int right, HouseMasks& kept) const {
    const int filling = right - left - 1;
    Mask lows = masks[left] | masks[right];
    Mask highs = lows;
    for (int i = 0; i < count_; ++i) {
      if (i == left || i == right) continue;
      lows &= below_highest(masks[i]);
      highs &= above_lowest(masks[i]);
    }
    for (const int low_bit : bits_of(lows)) {
      const int low = low_bit + 1;
      if (filling * (2 * low + filling + 1) > 2 * total_) return;
      for (const int high_bit : bits_of(highs & (~Mask{0} << (count_ - 1)) << low_bit)) {
        const int high = high_bit + 1;
        if (filling * (2 * high - filling - 1) < 2 * total_) continue;
        try_crusts(masks, left, right, only(low) | only(high), kept);
      }
    }
  }

  void try_crusts(const HouseMasks& masks, int left, int right, Mask crusts,
                  HouseMasks& kept) const {
    if (((masks[left] | masks[right]) & crusts) != crusts) return;
    const Mask between = above_lowest(crusts) & below_highest(crusts);
    HouseMasks own;
    for (int i = 0; i < count_; ++i) {
      own[i] = masks[i] & (i == left || i == right ? crusts : between);
      if (own[i] == 0) return;
    }
    const auto filling =
        narrow_to_total(std::span(own).subspan(left + 1, right - left - 1), total_);
    if (!filling) return;
    if (!several(own[left])) own[right] &= ~own[left];
    if (!several(own[right])) own[left] &= ~own[right];
    for (int i = 0; i < count_; ++i) {
      if (i < left || i > right) own[i] &= ~*filling;
      if (own[i] == 0) return;
    }
    for (int i = 0; i < count_; ++i) kept[i] |= own[i];
  }

  int count_;
  int total_;
};

}  // namespace

void impose_lunchbox(const Rule& rule, Model& model) {
  if (!model.all_differ(rule.cells)) return;
  if (rule.cells.size() > 1) return model.add<Lunchbox>(rule.cells, *rule.value);
  if (*rule.value != 0) model.forbid_all();
}

}  // namespace nonet::variant

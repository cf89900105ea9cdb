// The cells differ, and no one or more of them add up to the value.
#include <bitset>

#include "grid/bits.hpp"
#include "variant/rules/digit_sets.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

constexpr int kLargestSubtotal = Variant::kLargest * (Variant::kLargest + 1) / 2;

// The digits that make the total with some of a set, or alone.
Mask completions(Mask set, int total) {
  std::bitset<kLargestSubtotal + 1> lacking;
  lacking[total] = true;
  for (const int bit : bits_of(set)) lacking |= lacking >> (bit + 1);
  lacking >>= 1;
  return static_cast<Mask>((lacking &= up_to(Variant::kLargest)).to_ulong());
}

class Rellik final : public Constraint {
 public:
  Rellik(const Cells& cells, int total) : Constraint(cells, Cost::low), total_(total) {}

  bool narrow(Board& board) const override {
    Mask placed = 0;
    Mask banned = completions(placed, total_);
    for (const int cell : cells()) {
      if (several(board[cell])) continue;
      if ((board[cell] & banned) != 0) return false;
      placed |= board[cell];
      banned = completions(placed, total_);
    }
    for (const int cell : cells()) {
      if (several(board[cell])) board.remove(cell, banned);
    }
    return true;
  }

 private:
  int total_;
};

}  // namespace

void impose_rellik_cage(const Rule& rule, Model& model) {
  const Cells cells = each_once(rule.cells);
  const int total = *rule.value;
  if (!model.all_differ(cells) || total > kLargestSubtotal) return;
  model.add<Rellik>(cells, total);
  const auto fits = [&](Mask set, int digit) {
    return (completions(set, total) & only(digit)) == 0;
  };
  suggest_digit_sets(cells, fits, model);
}

}  // namespace nonet::variant

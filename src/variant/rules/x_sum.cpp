// If the first digit that a clue looks at is X, then the first X digits add up to the clue.
#include "grid/bits.hpp"
#include "variant/engine/sets.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class XSum final : public Constraint {
 public:
  XSum(const Cells& line, int total) : Constraint(line, Cost::steep), total_(total) {}

  bool narrow(Board& board) const override {
    const int size = static_cast<int>(cells().size());
    HouseMasks kept{};
    for (const int bit : bits_of(board[cells()[0]])) {
      const int x = bit + 1;
      HouseMasks masks = {only(x)};
      for (int i = 1; i < size; ++i) masks[i] = board[cells()[i]] & ~only(x);
      const std::span all(masks);
      if (!narrow_to_total(all.subspan(1, x - 1), total_ - x)) continue;
      if (!narrow_to_total(all.subspan(x, size - x), size * (size + 1) / 2 - total_)) continue;
      for (int i = 0; i < size; ++i) kept[i] |= masks[i];
    }
    for (int i = 0; i < size; ++i) board.keep(cells()[i], kept[i]);
    return true;
  }

 private:
  int total_;
};

}  // namespace

void impose_x_sum(const Rule& rule, Model& model) { model.add<XSum>(rule.cells, *rule.value); }

}  // namespace nonet::variant

// The digits between the lowest and the highest of a row or column add up to the clue.
#include "variant/engine/sets.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Sandwich final : public Constraint {
 public:
  Sandwich(const Cells& line, int total)
      : Constraint(line, Cost::steep),
        size_(static_cast<int>(line.size())),
        crusts_(only(1) | only(size_)),
        total_(total) {}

  bool narrow(Board& board) const override {
    HouseMasks kept{};
    for (int left = 0; left < size_; ++left) {
      if ((board[cells()[left]] & crusts_) == 0) continue;
      for (int right = left + 1; right < size_; ++right) {
        if ((board[cells()[right]] & crusts_) != 0) try_crusts(board, left, right, kept);
      }
    }
    for (int i = 0; i < size_; ++i) board.keep(cells()[i], kept[i]);
    return true;
  }

 private:
  void try_crusts(const Board& board, int left, int right, HouseMasks& kept) const {
    // From after the left crust, around the end: the filling, the right crust, and the rest.
    const auto place = [&](int i) { return left + 1 + i - (left + 1 + i < size_ ? 0 : size_); };
    const int filling = right - left - 1;
    if (total_ < filling * (filling + 3) / 2 || total_ > filling * (2 * size_ - 1 - filling) / 2) {
      return;
    }
    HouseMasks masks;
    for (int i = 0; i < size_; ++i) {
      masks[i] = board[cells()[place(i)]] & (i == filling || i == size_ - 1 ? crusts_ : ~crusts_);
      if (masks[i] == 0) return;
    }
    const int rest = size_ * (size_ - 1) / 2 - 1 - total_;
    const std::span all(masks);
    if ((masks[filling] | masks[size_ - 1]) != crusts_) return;
    if (!narrow_to_total(all.first(filling), total_)) return;
    if (!narrow_to_total(all.subspan(filling + 1, size_ - filling - 2), rest)) return;
    for (int i = 0; i < size_; ++i) kept[place(i)] |= masks[i];
  }

  int size_;
  Mask crusts_;
  int total_;
};

}  // namespace

void impose_sandwich(const Rule& rule, Model& model) {
  model.add<Sandwich>(rule.cells, *rule.value);
}

}  // namespace nonet::variant

// As many digits as the clue says are greater than all those before them.
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Skyscraper final : public Constraint {
 public:
  Skyscraper(const Cells& line, int visible) : Constraint(line, Cost::steep), visible_(visible) {}

  bool narrow(Board& board) const override {
    const int size = static_cast<int>(cells().size());
    // tallest[i][n]: what the tallest of the cells up to i can be, if n + 1 of them are visible.
    std::array<HouseMasks, Variant::kLargest> tallest;
    tallest[0] = {board[cells()[0]]};
    for (int i = 1; i < size; ++i) {
      const Mask digits = board[cells()[i]];
      for (int n = 0; n < visible_; ++n) {
        tallest[i][n] = (tallest[i - 1][n] & above_lowest(digits)) |
                        (n > 0 ? digits & above_lowest(tallest[i - 1][n - 1]) : 0);
      }
    }
    // The same, going back, of the cases that end as the clue says.
    HouseMasks useful{};
    useful[visible_ - 1] = tallest[size - 1][visible_ - 1] & only(size);
    for (int i = size - 1; i > 0; --i) {
      const Mask digits = board[cells()[i]];
      HouseMasks before{};
      Mask kept = 0;
      for (int n = 0; n < visible_; ++n) {
        const Mask hiding = useful[n] & tallest[i - 1][n] & above_lowest(digits);
        const Mask seen = n > 0 ? useful[n] & digits & above_lowest(tallest[i - 1][n - 1]) : 0;
        kept |= below_highest(hiding) | seen;
        before[n] |= hiding;
        if (n > 0) before[n - 1] |= tallest[i - 1][n - 1] & below_highest(seen);
      }
      board.keep(cells()[i], kept);
      useful = before;
    }
    board.keep(cells()[0], useful[0]);
    return true;
  }

 private:
  int visible_;
};

}  // namespace

void impose_skyscraper(const Rule& rule, Model& model) {
  if (*rule.value < 1 || *rule.value > model.size) return model.forbid_all();
  model.add<Skyscraper>(rule.cells, *rule.value);
}

}  // namespace nonet::variant

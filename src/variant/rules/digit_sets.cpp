#include "variant/rules/digit_sets.hpp"

#include "variant/engine/onlookers.hpp"

namespace nonet::variant {
namespace {

class DigitSets final : public Constraint {
 public:
  DigitSets(const Cells& cells, std::vector<Mask> sets, const Model& model)
      : Constraint(cells, Cost::high), sets_(std::move(sets)), onlookers_(cells, model) {}

  bool narrow(Board& board) const override {
    Mask once = 0;
    Mask twice = 0;
    Mask placed = 0;
    for (const int cell : cells()) {
      twice |= once & board[cell];
      once |= board[cell];
      placed |= several(board[cell]) ? 0 : board[cell];
    }
    Mask allowed = 0;
    Mask required = once;
    for (const Mask set : sets_) {
      if (((set & ~once) | (placed & ~set)) != 0) continue;
      bool serves_all = true;
      for (const int cell : cells()) serves_all &= (board[cell] & set) != 0;
      allowed |= serves_all ? set : 0;
      required &= serves_all ? set : once;
    }
    if (allowed == 0) return false;
    for (const int cell : cells()) {
      const Mask hidden = board[cell] & required & ~twice;
      if (several(hidden)) return false;
      board.keep(cell, hidden != 0 ? hidden : allowed);
    }
    onlookers_.narrow(board, required & ~placed);
    return true;
  }

 private:
  std::vector<Mask> sets_;
  Onlookers onlookers_;
};

}  // namespace

void suggest_digit_sets(const Cells& cells, const std::function<bool(Mask, int)>& fits,
                        Model& model) {
  constexpr std::size_t kMostSets = 256;
  if (cells.size() < 3) return;
  std::vector<Mask> sets = {0};
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::vector<Mask> larger;
    for (const Mask set : sets) {
      for (int digit = highest(set) + 1; digit <= model.size; ++digit) {
        if (fits(set, digit)) larger.push_back(set | only(digit));
      }
    }
    if (larger.size() > kMostSets) return;
    if (larger.empty()) return model.forbid_all();
    sets = std::move(larger);
  }
  model.add<DigitSets>(cells, std::move(sets), model);
}

}  // namespace nonet::variant

// A house holds every digit. That it holds none twice is left to the peers of its cells.
#include "variant/engine/constraints.hpp"
#include "variant/engine/onlookers.hpp"

namespace nonet::variant {
namespace {

class HiddenSingles final : public Constraint {
 public:
  explicit HiddenSingles(const Cells& house)
      : Constraint(house, Cost::low), all_(up_to(static_cast<int>(house.size()))) {}

  bool narrow(Board& board) const override {
    Mask once = 0;
    Mask twice = 0;
    Mask open = 0;
    for (const int cell : cells()) {
      const Mask digits = board[cell];
      twice |= once & digits;
      once |= digits;
      open |= several(digits) ? digits : 0;
    }
    if (once != all_) return false;
    const Mask hidden = open & ~twice;
    if (hidden == 0) return true;
    for (const int cell : cells()) {
      const Mask own = board[cell] & hidden;
      if (several(own)) return false;
      board.keep(cell, own != 0 ? own : all_);
    }
    return true;
  }

 private:
  Mask all_;
};

class LockedCandidates final : public Constraint {
 public:
  LockedCandidates(const Cells& house, const Model& model)
      : Constraint(house, Cost::steep), onlookers_(house, model) {}

  bool narrow(Board& board) const override {
    Mask open = 0;
    for (const int cell : cells()) open |= several(board[cell]) ? board[cell] : 0;
    onlookers_.narrow(board, open);
    return true;
  }

 private:
  Onlookers onlookers_;
};

}  // namespace

void add_houses(const Model& model, Constraints& constraints) {
  for (const Cells& house : model.houses) {
    constraints.push_back(std::make_shared<HiddenSingles>(house));
  }
}

void add_locked_candidates(const Model& model, Constraints& constraints) {
  for (const Cells& house : model.houses) {
    constraints.push_back(std::make_shared<LockedCandidates>(house, model));
  }
}

}  // namespace nonet::variant

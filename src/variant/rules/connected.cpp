// The cells that hold some digits form one area, joined by their edges.
#include <algorithm>
#include <numeric>

#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

// One depth-first walk finds the cells that are cut off, and those that the area cannot do without.
class Connected final : public Constraint {
 public:
  Connected(const Cells& grid, Mask digits, int size)
      : Constraint(grid, Cost::steep), digits_(digits), order_(grid.size()) {
    for (const int cell : grid) neighbours_.push_back(neighbours(cell, size));
  }

  bool narrow(Board& board) const override {
    const auto root = std::ranges::find_if(cells(), [&](int cell) { return is_in(board, cell); });
    if (root == cells().end()) return true;
    order_.assign(order_.size(), 0);
    int visits = 0;
    visit(board, *root, visits);
    for (const int cell : cells()) board.remove(cell, order_[cell] == 0 ? digits_ : 0);
    return true;
  }

 private:
  // What was found beyond a cell.
  struct Beyond {
    int earliest;  // The first in order of the cells that it touches.
    bool needed;   // Some of it is sure to be in the area.
  };

  [[nodiscard]] bool is_in(const Board& board, int cell) const {
    return (board[cell] & ~digits_) == 0;
  }

  Beyond visit(Board& board, int cell, int& visits) const {
    order_[cell] = ++visits;
    Beyond all = {order_[cell], is_in(board, cell)};
    for (const int next : neighbours_[cell]) {
      if ((board[next] & digits_) == 0) continue;
      const Beyond part =
          order_[next] != 0 ? Beyond{order_[next], false} : visit(board, next, visits);
      if (part.needed && part.earliest >= order_[cell]) board.keep(cell, digits_);
      all = {std::min(all.earliest, part.earliest), all.needed || part.needed};
    }
    return all;
  }

  Mask digits_;
  std::vector<Cells> neighbours_;
  mutable std::vector<int> order_;  // In which the cells were visited, from 1.
};

}  // namespace

void impose_connected(const Rule& rule, Model& model) {
  const Mask digits = set_of(rule.more);
  if (rule.value && *rule.value != count_of(digits) * model.size) return model.forbid_all();
  Cells grid(model.candidates.size());
  std::iota(grid.begin(), grid.end(), 0);
  model.add<Connected>(grid, digits, model.size);
}

}  // namespace nonet::variant

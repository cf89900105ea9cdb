// If the i-th cell of a house holds v, then the v-th cell of that house holds i.
#include <algorithm>

#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Indexer final : public Constraint {
 public:
  Indexer(const Cells& house, int cell)
      : Constraint(house, Cost::low),
        cell_(cell),
        own_(Mask{1} << (std::ranges::find(house, cell) - house.begin())) {}

  bool narrow(Board& board) const override {
    Mask places = 0;
    for (int i = 0; i < std::ssize(cells()); ++i) {
      const Mask pointer = Mask{1} << i;
      // The house has only one such digit, so it is nowhere else than where the cell points.
      board.remove(cells()[i], (board[cell_] & pointer) == 0 ? own_ : 0);
      places |= (board[cells()[i]] & own_) != 0 ? pointer : 0;
    }
    board.keep(cell_, places);
    return true;
  }

 private:
  int cell_;
  Mask own_;
};

Cells indexed_house(Rule::Kind kind, int cell, const Model& model) {
  const Point at = point_of(cell, model.size);
  if (kind == Rule::Kind::column_indexer) return ray({at.row, 0}, {0, 1}, model.size);
  if (kind == Rule::Kind::row_indexer) return ray({0, at.column}, {1, 0}, model.size);
  return regions_of(model.puzzle)[model.puzzle.regions[cell]];
}

}  // namespace

void impose_indexer(const Rule& rule, Model& model) {
  for (const int cell : each_once(rule.cells)) {
    model.add<Indexer>(indexed_house(rule.kind, cell, model), cell);
  }
}

}  // namespace nonet::variant

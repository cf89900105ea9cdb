// Two cells that hold the digit v are never just v steps apart, along rows and columns.
#include <cstdlib>

#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Taxicab final : public Constraint {
 public:
  Taxicab(int cell, int size) : Constraint({cell}, Cost::slight), size_(size) {}

  bool narrow(Board& board) const override {
    const Mask digit = board[cells()[0]];
    if (several(digit)) return true;
    const int steps = lowest(digit);
    const Point at = point_of(cells()[0], size_);
    for (int rows = -steps; rows <= steps; ++rows) {
      for (const int columns : {steps - std::abs(rows), std::abs(rows) - steps}) {
        if (const auto other = cell_at(at + Point{rows, columns}, size_))
          board.remove(*other, digit);
      }
    }
    return true;
  }

 private:
  int size_;
};

}  // namespace

void impose_antitaxicab(const Rule&, Model& model) {
  for (int cell = 0; cell < model.size * model.size; ++cell) model.add<Taxicab>(cell, model.size);
}

}  // namespace nonet::variant

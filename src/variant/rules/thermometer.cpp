// Digits rise along a line. On a slow thermometer they may also stay level.
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Thermometer final : public Constraint {
 public:
  Thermometer(const Cells& line, bool slow) : Constraint(line, Cost::slight), rise_(slow ? 0 : 1) {}

  bool narrow(Board& board) const override {
    Mask allowed = ~Mask{0};
    for (const int cell : cells()) {
      board.keep(cell, allowed);
      allowed = -only_lowest(board[cell]) << rise_;
    }
    allowed = ~Mask{0};
    for (std::size_t i = cells().size(); i-- > 0;) {
      board.keep(cells()[i], allowed);
      allowed = up_to(highest(board[cells()[i]])) >> rise_;
    }
    return true;
  }

 private:
  int rise_;
};

}  // namespace

void impose_thermometer(const Rule& rule, Model& model) {
  const bool slow = rule.kind == Rule::Kind::slow_thermometer;
  if (slow || model.all_differ(rule.cells)) model.add<Thermometer>(rule.cells, slow);
}

}  // namespace nonet::variant

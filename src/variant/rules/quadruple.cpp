// Some cells hold each listed digit at least as often as it is listed.
#include <algorithm>

#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Quadruple final : public Constraint {
 public:
  Quadruple(const Cells& cells, const std::vector<int>& digits)
      : Constraint(cells, Cost::low), listed_(static_cast<int>(digits.size())) {
    for (const int digit : each_once(digits)) {
      needs_.emplace_back(only(digit), std::ranges::count(digits, digit));
    }
  }

  bool narrow(Board& board) const override {
    int missing = listed_;
    Mask wanted = 0;
    for (const auto& [digit, times] : needs_) {
      int places = 0;
      int placed = 0;
      for (const int cell : cells()) {
        places += (board[cell] & digit) != 0 ? 1 : 0;
        placed += board[cell] == digit ? 1 : 0;
      }
      if (places < times) return false;
      missing -= std::min(placed, times);
      if (placed >= times) continue;
      wanted |= digit;
      if (places > times) continue;
      for (const int cell : cells()) {
        if ((board[cell] & digit) != 0) board.keep(cell, digit);
      }
      return true;
    }
    const auto helps = [&](int cell) {
      return several(board[cell]) && (board[cell] & wanted) != 0;
    };
    const auto helpers = std::ranges::count_if(cells(), helps);
    for (const int cell : cells()) {
      if (helpers == missing && helps(cell)) board.keep(cell, wanted);
    }
    return helpers >= missing;
  }

 private:
  int listed_;
  std::vector<std::pair<Mask, int>> needs_;
};

}  // namespace

void impose_quadruple(const Rule& rule, Model& model) {
  model.add<Quadruple>(each_once(rule.cells), rule.more);
}

}  // namespace nonet::variant

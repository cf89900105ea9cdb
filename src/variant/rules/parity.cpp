// A cell is odd, or even.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_parity(const Rule& rule, Model& model) {
  constexpr Mask kOdd = 0x5555'5555;
  model.restrict(rule.cells[0], rule.kind == Rule::Kind::odd ? kOdd : ~kOdd);
}

}  // namespace nonet::variant

// The line of an arrow adds up to its bulb, which is read as one decimal number.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_arrow(const Rule& rule, Model& model) {
  Equation equation;
  equation.add(std::span(rule.more).subspan(1));
  const Cells bulb = each_once(rule.cells);
  int weight = -1;
  for (std::size_t i = bulb.size(); i-- > 0; weight *= 10) equation.add(bulb[i], weight);
  model.equate(equation);
}

}  // namespace nonet::variant

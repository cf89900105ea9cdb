// The two ends of a line add up to the same as the cells between them.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_double_arrow(const Rule& rule, Model& model) {
  const std::span line(rule.cells);
  if (line.size() < 2) return;
  model.equate(
      Equation().add(line.subspan(1, line.size() - 2)).add(line.front(), -1).add(line.back(), -1));
}

}  // namespace nonet::variant

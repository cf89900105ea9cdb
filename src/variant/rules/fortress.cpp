// A cell is less, or greater, than each neighbour that has not the same mark.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_fortress(const Rule& rule, Model& model) {
  const bool least = rule.kind == Rule::Kind::minimum;
  const Relation order = model.relation([&](int a, int b) { return least ? a < b : a > b; });
  for (const int next : neighbours(rule.cells[0], model.size)) {
    if (!model.is_marked(rule.kind, {next})) model.relate(rule.cells[0], next, order);
  }
}

}  // namespace nonet::variant

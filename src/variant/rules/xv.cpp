// Two cells with an X between them add up to 10, and with a V to 5.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_xv(const Rule& rule, Model& model) {
  model.equate(Equation{.total = *rule.value}.add(rule.cells));
}

void impose_negative_xv(const Rule&, Model& model) {
  const Relation neither = model.relation([](int a, int b) { return a + b != 5 && a + b != 10; });
  for (const auto& [a, b] : adjacent_pairs(model.size)) {
    if (!model.is_marked(Rule::Kind::xv, {a, b})) model.relate(a, b, neither);
  }
}

}  // namespace nonet::variant

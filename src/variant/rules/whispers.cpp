// Neighbours on a line differ by at least the value, or else by half the size.
#include <cstdlib>

#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_whispers(const Rule& rule, Model& model) {
  const int gap = rule.value.value_or((model.size + 1) / 2);
  const Relation far = model.relation([&](int a, int b) { return std::abs(a - b) >= gap; });
  for (std::size_t i = 1; i < rule.cells.size(); ++i) {
    model.relate(rule.cells[i - 1], rule.cells[i], far);
  }
}

}  // namespace nonet::variant

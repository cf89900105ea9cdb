// Any two cells of a line differ by at least 2.
#include <cstdlib>

#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_nabner(const Rule& rule, Model& model) {
  const Cells cells = each_once(rule.cells);
  if (!model.all_differ(cells)) return;
  const Relation apart = model.relation([](int a, int b) { return std::abs(a - b) >= 2; });
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) model.relate(cells[j], cells[i], apart);
  }
}

}  // namespace nonet::variant

// Any two cells of a line differ by at least 2.
#include <cstdlib>

#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_nabner(const Rule& rule, Model& model) {
  const Cells cells = each_once(rule.cells);
  if (!model.all_differ(cells)) return;
  const Relation apart = model.relation([](int a, int b) { return std::abs(a - b) >= 2; });
  impose_all_pairs({Rule::Kind::all_pairs, cells, {}, {apart.begin(), apart.end()}}, model);
}

}  // namespace nonet::variant

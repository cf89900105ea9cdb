// The cells of a cage or an extra region differ, and add up to its value if it has one.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_cage(const Rule& rule, Model& model) {
  const Cells cells = each_once(rule.cells);
  const int total = rule.value.value_or(0);
  if (model.all_differ(cells) && total != 0) model.equate(Equation{.total = total}.add(cells));
}

}  // namespace nonet::variant

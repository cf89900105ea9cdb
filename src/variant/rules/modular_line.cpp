// Any three cells in a row on a line differ modulo 3.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_modular_line(const Rule& rule, Model& model) {
  impose_three_classes(rule.cells, [](int digit) { return digit % 3; }, model);
}

}  // namespace nonet::variant

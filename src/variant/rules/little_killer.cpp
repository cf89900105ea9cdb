// The cells of a diagonal add up to the clue.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_little_killer(const Rule& rule, Model& model) {
  model.equate(Equation{.total = *rule.value}.add(rule.cells));
}

}  // namespace nonet::variant

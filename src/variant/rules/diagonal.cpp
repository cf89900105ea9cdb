// No digit repeats on a long diagonal.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_diagonal(const Rule& rule, Model& model) {
  const int size = model.size;
  model.all_differ(rule.kind == Rule::Kind::rising_diagonal ? ray({size - 1, 0}, {-1, 1}, size)
                                                            : ray({0, 0}, {1, 1}, size));
}

}  // namespace nonet::variant

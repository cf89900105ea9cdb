// Cells that are a knight's move apart differ; or a king's move.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_antiknight(const Rule&, Model& model) {
  for (const auto& [a, b] : pairs_apart({{1, -2}, {1, 2}, {2, -1}, {2, 1}}, model.size)) {
    model.differ(a, b);
  }
}

void impose_antiking(const Rule&, Model& model) {
  for (const auto& [a, b] : pairs_apart({{1, -1}, {1, 1}}, model.size)) model.differ(a, b);
}

}  // namespace nonet::variant

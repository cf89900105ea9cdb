// Digits, each times a weight, add up to a total; or several lists add up to the same.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

std::vector<Cells> lists_of(const Rule& rule) {
  const int cells = static_cast<int>(rule.cells.size());
  std::vector<Cells> lists;
  auto next = rule.cells.begin();
  for (const int length : rule.value ? std::vector(*rule.value, cells / *rule.value) : rule.more) {
    lists.emplace_back(next, next + length);
    next += length;
  }
  return lists;
}

void impose_sum(const Rule& rule, Model& model) {
  Equation equation = {.total = *rule.value};
  for (std::size_t i = 0; i < rule.cells.size(); ++i) {
    const int weight = rule.more.empty() ? 1 : rule.more[i];
    if (weight != 0) equation.add(rule.cells[i], weight);
  }
  model.equate(equation);
}

void impose_equal_lists(const Rule& rule, Model& model) {
  impose_equal_sums(lists_of(rule), model);
}

}  // namespace nonet::variant

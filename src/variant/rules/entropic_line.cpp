// Any three cells in a row on a line hold a low, a middle and a high digit.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_three_classes(const Cells& line, const std::function<int(int)>& class_of,
                          Model& model) {
  const Relation other = model.relation([&](int a, int b) { return class_of(a) != class_of(b); });
  const Relation same = model.relation([&](int a, int b) { return class_of(a) == class_of(b); });
  Cells cells = line;
  if (is_loop(line) && line.size() > 3) cells.push_back(line[1]);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    // That every third cell is of one class follows, and saves guesses.
    for (std::size_t steps = 1; steps <= 3 && steps <= i; ++steps) {
      model.relate(cells[i - steps], cells[i], steps < 3 ? other : same);
    }
  }
}

void impose_entropic_line(const Rule& rule, Model& model) {
  const int outer = (model.size + 1) / 3;
  const auto third = [&](int digit) { return (digit > outer) + (digit > model.size - outer); };
  impose_three_classes(rule.cells, third, model);
}

}  // namespace nonet::variant

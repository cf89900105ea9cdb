// Cells equally far from the middle of a line add up to the same: the middle digit, if any.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_zipper_line(const Rule& rule, Model& model) {
  const Cells& line = rule.cells;
  std::vector<Cells> pairs(line.size() / 2);
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    pairs[i] = {line[i], line[line.size() - 1 - i]};
  }
  if (line.size() % 2 == 0) return impose_equal_sums(pairs, model);
  for (const Cells& pair : pairs) impose_equal_sums({pair, {line[line.size() / 2]}}, model);
}

}  // namespace nonet::variant

// Lines on which a table says which digits may stand together.
#include <algorithm>
#include <numeric>

#include "grid/bits.hpp"
#include "variant/rules/digit_sets.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

Relation table_of(const Rule& rule) {
  Relation table{};
  std::ranges::copy(rule.more, table.begin());
  return table;
}

}  // namespace

void impose_pairs(const Rule& rule, Model& model) {
  const Relation table = table_of(rule);
  for (std::size_t i = 1; i < rule.cells.size(); ++i) {
    model.relate(rule.cells[i - 1], rule.cells[i], table);
  }
}

void impose_all_pairs(const Rule& rule, Model& model) {
  const Cells& cells = rule.cells;
  const Relation table = table_of(rule);
  bool differ = true;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      model.relate(cells[j], cells[i], table);
      differ &= model.sees(cells[j], cells[i]);
    }
  }
  const auto fits = [&](Mask set, int digit) {
    bool with_all = true;
    for (const int bit : bits_of(set & ~table[digit - 1])) {
      with_all &= (table[bit] & only(digit)) != 0;
    }
    return with_all;
  };
  if (differ) suggest_digit_sets(cells, fits, model);
}

// Of k groups, cells under k steps apart are in different ones. No cell is in none.
void impose_group_line(const Rule& rule, Model& model) {
  const std::vector<int>& groups = rule.more;
  const auto together = [&](int a, int b) {
    const Mask both = only(a) | only(b);
    return std::ranges::any_of(groups, [&](Mask group) { return (group & both) == both; });
  };
  const Relation same = model.relation(together);
  const Relation other = model.relation(std::not_fn(together));
  const Mask grouped = std::accumulate(groups.begin(), groups.end(), 0);
  for (std::size_t i = 0; i < rule.cells.size(); ++i) {
    model.restrict(rule.cells[i], grouped);
    // That every k-th cell is in one group follows, and saves guesses.
    for (std::size_t steps = 1; steps <= std::min(i, groups.size()); ++steps) {
      model.relate(rule.cells[i - steps], rule.cells[i], steps < groups.size() ? other : same);
    }
  }
}

}  // namespace nonet::variant

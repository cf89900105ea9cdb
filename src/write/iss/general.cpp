// ISS's general types, for the general rules and for those that ISS has no name for.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "grid/bits.hpp"
#include "puzzle/iss_types.hpp"
#include "variant/rules/rules.hpp"
#include "write/iss/items.hpp"

namespace nonet::write::iss {
namespace {

char pattern_symbol(std::ptrdiff_t digit) { return "0123456789ABCDEFGHIJKLMNOP"[digit]; }

std::string sum_head(int total, const std::vector<int>& weights) {
  const bool is_plain = std::ranges::count(weights, 1) == std::ssize(weights);
  return is_plain ? fmt::format(".Sum~{}", total)
                  : fmt::format(".Sum~{}_=_{}", total, fmt::join(weights, "_"));
}

std::string line_with_breaks(const Rule& rule, int size) {
  std::string text;
  for (int place = 0; place <= std::ssize(rule.cells); ++place) {
    for (auto breaks = std::ranges::count(rule.more, place); breaks > 0; --breaks) text += "~-";
    if (place < std::ssize(rule.cells)) text += cells_text({rule.cells[place]}, size);
  }
  return text;
}

}  // namespace

std::string general_item(const Rule& rule, int size) {
  using enum Rule::Kind;
  const std::string cells = cells_text(rule.cells, size);
  const std::string name = name_text(rule.name);
  switch (rule.kind) {
    case one_of: return '.' + given_text(rule.cells[0], variant::set_of(rule.more), size);
    case pairs: return table_head("Pair", rule.more) + name + cells;
    case all_pairs: return table_head("PairX", rule.more) + name + cells;
    case automaton: return automaton_head(rule.machine) + name + line_with_breaks(rule, size);
    case regex: return regex_head(rule.pattern) + cells;
    case sum: return sum_head(*rule.value, rule.more) + cells;
    case contain_exactly:
      return fmt::format(".ContainExact~{}{}", fmt::join(rule.more, "_"), cells);
    default: return fmt::format(".ContainAtLeast~{}{}", fmt::join(rule.more, "_"), cells);
  }
}

Items items_of_model(const Rule& rule, const Variant& puzzle) {
  const int size = puzzle.size;
  variant::Model model(puzzle);
  std::ranges::fill(model.candidates, variant::up_to(size));
  variant::type_of(rule.kind).impose(rule, model);
  Items items;
  for (int cell = 0; cell < size * size; ++cell) {
    if (model.candidates[cell] == variant::up_to(size)) continue;
    items.push_back('.' + given_text(cell, model.candidates[cell], size));
  }
  std::map<std::vector<int>, std::string> lists;
  for (const variant::Link& link : model.links) {
    std::string& list = lists[{link.relation.begin(), link.relation.begin() + size}];
    list += list.empty() ? name_text(variant::type_of(rule.kind).name) : "~";
    list += cells_text({link.first, link.second}, size);
  }
  for (const auto& [table, list] : lists) items.push_back(table_head("Pair", table) + list);
  for (const variant::Equation& equation : model.equations) {
    variant::Cells cells;
    std::vector<int> weights;
    for (const auto [cell, weight] : equation.terms) {
      cells.push_back(cell);
      weights.push_back(weight);
    }
    items.push_back(sum_head(equation.total, weights) + cells_text(cells, size));
  }
  return items;
}

Items items_of_squares(const std::vector<int>& groups, int size) {
  const auto are = [&](const auto& known) { return std::ranges::is_permutation(groups, known); };
  if (size == 9 && are(nonet::iss::thirds())) return {".GlobalEntropy"};
  if (size == 9 && are(nonet::iss::remainders(3, size))) return {".GlobalMod"};
  std::string squares;
  for (const auto& [first, last] : variant::pairs_apart({{1, 1}}, size)) {
    squares += (squares.empty() ? "" : "~") + cells_text({first, first + 1, last - 1, last}, size);
  }
  Items items;
  for (const variant::Mask group : groups) {
    std::string digits;
    for (const int bit : bits_of(group)) digits += pattern_symbol(bit + 1);
    const std::string pattern = groups.size() > 4 ? fmt::format("[^{0}]*[{0}]?[^{0}]*", digits)
                                                  : fmt::format(".*[{}].*", digits);
    items.push_back(regex_head(pattern) + squares);
  }
  return items;
}

// A pattern over the cell and then its region: v, and the cell's own position in the v-th place.
Items items_of_box_indexer(const variant::Cells& cells, const Variant& puzzle) {
  const std::vector<variant::Cells> regions = variant::regions_of(puzzle);
  Items items;
  for (const int cell : cells) {
    const variant::Cells& region = regions[puzzle.regions[cell]];
    const char own = pattern_symbol(1 + (std::ranges::find(region, cell) - region.begin()));
    std::vector<std::string> cases;
    for (int digit = 1; digit <= puzzle.size; ++digit) {
      cases.push_back(pattern_symbol(digit) + std::string(digit - 1, '.') + own);
    }
    items.push_back(regex_head(fmt::format("({}).*", fmt::join(cases, "|"))) +
                    cells_text({cell}, puzzle.size) + cells_text(region, puzzle.size));
  }
  return items;
}

std::string sequence_pattern(const variant::Cells& line, int size) {
  const int steps = static_cast<int>(line.size()) - 1;
  std::vector<std::string> cases;
  for (int first = 1; first <= size; ++first) {
    cases.push_back({pattern_symbol(first), '+'});
    for (int last = 1; last <= size; ++last) {
      if (steps == 0 || last == first || (last - first) % steps != 0) continue;
      std::string& digits = cases.emplace_back();
      for (int i = 0; i <= steps; ++i) digits += pattern_symbol(first + (last - first) / steps * i);
    }
  }
  return fmt::to_string(fmt::join(cases, "|"));
}

}  // namespace nonet::write::iss

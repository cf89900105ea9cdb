// The dots between two cells, and the rules for neighbours that have none.
#include <cstdlib>
#include <set>

#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

constexpr int kUsualDifference = 1;
constexpr int kUsualRatio = 2;

bool in_ratio(int a, int b, int ratio) { return a == ratio * b || b == ratio * a; }

void relate_undotted(const Relation& relation, Model& model) {
  for (const auto& [a, b] : adjacent_pairs(model.size)) {
    const Cells pair = {a, b};
    if (model.is_marked(Rule::Kind::difference, pair)) continue;
    if (!model.is_marked(Rule::Kind::ratio, pair)) model.relate(a, b, relation);
  }
}

}  // namespace

void impose_difference(const Rule& rule, Model& model) {
  const int difference = rule.value.value_or(kUsualDifference);
  model.relate(rule.cells[0], rule.cells[1],
               model.relation([&](int a, int b) { return std::abs(a - b) == difference; }));
}

void impose_ratio(const Rule& rule, Model& model) {
  const int ratio = rule.value.value_or(kUsualRatio);
  model.relate(rule.cells[0], rule.cells[1],
               model.relation([&](int a, int b) { return in_ratio(a, b, ratio); }));
}

void impose_nonconsecutive(const Rule&, Model& model) {
  relate_undotted(model.relation([](int a, int b) { return std::abs(a - b) != 1; }), model);
}

void impose_negative_ratio(const Rule&, Model& model) {
  std::set<int> ratios;
  for (const Rule& dot : model.puzzle.rules) {
    if (dot.kind == Rule::Kind::ratio) ratios.insert(dot.value.value_or(kUsualRatio));
  }
  if (ratios.empty()) ratios.insert(kUsualRatio);
  const auto allows = [&](int a, int b) {
    return !(a % b == 0 && ratios.contains(a / b)) && !(b % a == 0 && ratios.contains(b / a));
  };
  relate_undotted(model.relation(allows), model);
}

}  // namespace nonet::variant

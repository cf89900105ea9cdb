#include "variant/rules/rules.hpp"

#include <algorithm>
#include <set>

#include "variant/rules/wording.hpp"

namespace nonet::variant {
namespace {

std::string joined(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text;
}

// Squares as large as the boxes, one cell apart and one cell from the edge.
std::vector<Rule> windows(int size) {
  const int side = box_rows(size);
  std::vector<Rule> rules;
  for (int top = 1; top + side < size; top += side + 1) {
    for (int left = 1; left + side < size; left += side + 1) {
      Rule& window = rules.emplace_back(Rule{Rule::Kind::extra_region});
      for (int i = 0; i < size; ++i) {
        window.cells.push_back((top + i / side) * size + left + i % side);
      }
    }
  }
  return rules;
}

}  // namespace

std::string name_of(Rule::Kind kind) {
  const RuleType& type = type_of(kind);
  return std::string(type.shape == Shape::negative ? "negative " : "").append(type.name);
}

std::string describe(const Rule& rule, int size) {
  const std::string name = "the " + std::string(type_of(rule.kind).name);
  const bool placed = !rule.cells.empty() && rule.cells[0] >= 0 && rule.cells[0] < size * size;
  return placed ? name + " at " + name_of(rule.cells[0], size) : name;
}

std::string rule_names(const Variant& puzzle) { return joined(rule_list(puzzle)); }

std::vector<std::string> rule_list(const Variant& puzzle) {
  std::vector<std::string> names;
  for (RuleWords& rule : rules_in_words(puzzle)) names.push_back(std::move(rule.name));
  return names;
}

std::string rule_keys(const Variant& puzzle) {
  std::set<std::string> keys;
  if (!has_usual_boxes(puzzle)) keys.emplace("jigsaw");
  for (const Rule& rule : puzzle.rules) keys.emplace(type_of(rule.kind).name);
  return joined({keys.begin(), keys.end()});
}

Model model_of(const Variant& puzzle, const Variant& whole) {
  Model model(whole);
  model.candidates = puzzle.candidates;
  for (const Rule& rule : puzzle.rules) type_of(rule.kind).impose(rule, model);
  model.add_leftover_houses();
  return model;
}

std::optional<std::string> add_named_rule(Variant& puzzle, std::string_view name) {
  using enum Rule::Kind;
  std::vector<Rule> rules;
  if (name == "diagonal") {
    rules = {{rising_diagonal}, {falling_diagonal}};
  } else if (name == "windoku") {
    const int side = box_rows(puzzle.size);
    if (side * side != puzzle.size) return "windoku needs a size of 4, 9, 16 or 25";
    rules = windows(puzzle.size);
  } else if (name == "antiknight" || name == "antiking") {
    rules = {{name == "antiking" ? antiking : antiknight}};
  } else if (name == "nonconsecutive" || name == "disjoint") {
    rules = {{name == "disjoint" ? disjoint_groups : nonconsecutive}};
  } else {
    std::string message = "'" + std::string(name) + "' is none of the rules";
    for (const std::string_view known : kWholeGridRules) message.append(" ").append(known);
    return message;
  }
  for (const Rule& rule : rules) {
    if (std::ranges::count(puzzle.rules, rule) == 0) puzzle.rules.push_back(rule);
  }
  return std::nullopt;
}

}  // namespace nonet::variant

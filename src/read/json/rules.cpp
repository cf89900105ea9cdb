#include "read/json/rules.hpp"

#include <algorithm>
#include <array>

#include <nonet/grid.hpp>

#include "read/text/rule_words.hpp"
#include "read/text/symbols.hpp"

namespace nonet::formats {
namespace {

using text::RuleName;

// A rule is switched on or laid out. A word or a figure, as in "region": "EU", is a mere label.
bool is_rule_in_force(const JsonNode& value) {
  const RuleName name = text::rule_name_of(value.name);
  if (name != RuleName::sure && name != RuleName::likely) return false;
  if (value.is_container()) return !value.children.empty();
  if (value.is(JsonNode::Type::truth)) return value.text == "true";
  const bool switched_off = value.is(JsonNode::Type::null) || value.text.empty() ||
                            value.text == "0" ||
                            std::ranges::count(std::array{"false", "no", "none", "off"},
                                               text::lower_case(value.text)) > 0;
  return name == RuleName::sure ? !switched_off : value.text.size() >= kCells;
}

// A word that names a rule, or a list of constraints on cells.
bool describes_rule(const JsonNode& value) {
  if (text::is_rule_word(value.string())) return true;
  return std::ranges::any_of(value.children, [](const JsonNode& child) {
    return child.name == "cells" || is_rule_in_force(child) || describes_rule(child);
  });
}

}  // namespace

bool states_rule(const JsonNode& member) {
  return is_rule_in_force(member) ||
         (text::rule_name_of(member.name) == RuleName::kind && describes_rule(member));
}

const JsonNode* find_rule(const JsonNode& object, bool deep) {
  for (const JsonNode& member : object.children) {
    if (states_rule(member)) return &member;
    if (!deep || !member.is(JsonNode::Type::object)) continue;
    if (const JsonNode* inner = find_rule(member, deep)) return inner;
  }
  return nullptr;
}

}  // namespace nonet::formats

#include "read/json/rules.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "read/json/fpuzzles.hpp"
#include "read/text/rule_words.hpp"

namespace nonet::read {
namespace {

constexpr std::size_t kSmallestGrid = 16;

// A rule is switched on or laid out. A word or a figure, as in "region": "EU", is a mere label.
bool is_rule_in_force(std::string_view name, const Json& value) {
  const RuleName kind = rule_name_of(name);
  if ((kind != RuleName::sure && kind != RuleName::likely) || is_unset(value)) return false;
  if (value.is_structured() || value.is_boolean()) return true;
  const std::string text = lower_case(text_of(value));
  return kind == RuleName::sure ? !is_among(text, {"0", "false", "no", "none", "off"})
                                : text.size() >= kSmallestGrid;
}

// A word that names a rule, or a list of constraints on cells.
bool describes_rule(const Json& value) {
  const auto tells = [](const Member& part) {
    return part.first == "cells" || is_rule_in_force(part.first, part.second) ||
           describes_rule(part.second);
  };
  return is_rule_word(string_of(value)) || std::ranges::any_of(members_of(value), tells) ||
         std::ranges::any_of(elements_of(value), describes_rule);
}

}  // namespace

bool states_rule(std::string_view name, const Json& value) {
  if (is_fpuzzles(value)) return false;
  return is_rule_in_force(name, value) ||
         (rule_name_of(name) == RuleName::kind && describes_rule(value));
}

void find_rules(const Json& object, bool deep, std::vector<const Member*>& rules) {
  // A few are enough to name, and each is copied for every value within.
  constexpr std::size_t kMostRules = 32;
  for (const Member& part : members_of(object)) {
    if (rules.size() < kMostRules && states_rule(part.first, part.second)) {
      rules.push_back(&part);
    } else if (deep && !is_fpuzzles(part.second)) {
      find_rules(part.second, deep, rules);
    }
  }
}

}  // namespace nonet::read

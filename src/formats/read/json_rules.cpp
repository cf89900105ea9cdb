#include "formats/read/json_rules.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include <nonet/grid.hpp>

#include "text/symbols.hpp"

namespace nonet::formats {
namespace {

// These tell of a rule wherever they stand in a name, or in the description of a puzzle's kind.
constexpr auto kRuleStems = std::to_array<std::string_view>(
    {"cage",       "killer",    "thermo",    "arrow",       "jigsaw",      "irregular",
     "diagonal",   "knight",    "antiking",  "consecutive", "windoku",     "hypersudoku",
     "disjoint",   "kropki",    "whisper",   "renban",      "palindrome",  "sandwich",
     "skyscraper", "quadruple", "inequalit", "greaterthan", "betweenline", "extraregion",
     "sudokux",    "xsudoku",   "xsum",      "oddeven",     "evenodd",     "fortress",
     "samurai"});
// These do only as the whole of it.
constexpr auto kRuleWords = std::to_array<std::string_view>(
    {"regions", "region", "regionmap", "sums", "odd", "even", "parity", "dots", "whitedots",
     "blackdots", "xv", "hyper", "clone", "clones", "ratio", "difference", "minimum", "maximum"});
// And these show that one of them is meant otherwise, as in "diagonal symmetry".
constexpr auto kNoRuleStems = std::to_array<std::string_view>({"symmetr", "narrow"});
// Members that say of what kind a puzzle is, which may well be the classic one.
constexpr auto kKindEndings =
    std::to_array<std::string_view>({"variant", "variants", "rule", "rules", "ruleset",
                                     "constraint", "constraints", "type", "kind", "mode"});

// "Anti-Knight" and "anti_knight" as "antiknight".
std::string letters_of(std::string_view name) {
  std::string letters = text::lower_case(name);
  std::erase_if(letters, [](char c) { return !text::is_letter(c); });
  return letters;
}

bool has_stem(std::string_view letters, std::span<const std::string_view> stems) {
  return std::ranges::any_of(
      stems, [&](std::string_view stem) { return letters.find(stem) != letters.npos; });
}

bool names_rule(std::string_view letters) {
  return !has_stem(letters, kNoRuleStems) &&
         (has_stem(letters, kRuleStems) || std::ranges::count(kRuleWords, letters) > 0);
}

// A rule is switched on or laid out. A word or a figure, as in "region": "EU", is a mere label.
bool is_rule_in_force(const JsonNode& value) {
  const std::string letters = letters_of(value.name);
  if (!names_rule(letters)) return false;
  if (value.is_container()) return !value.children.empty();
  if (value.is(JsonNode::Type::truth)) return value.text == "true";
  const bool switched_off = value.is(JsonNode::Type::null) || value.text.empty() ||
                            value.text == "0" ||
                            std::ranges::count(std::array{"false", "no", "none", "off"},
                                               text::lower_case(value.text)) > 0;
  return has_stem(letters, kRuleStems) ? !switched_off : value.text.size() >= kCells;
}

// A word that names a rule, or a list of constraints on cells.
bool describes_rule(const JsonNode& value) {
  const std::string letters = letters_of(value.string());
  if (letters == "x" || letters == "hyper" ||
      (has_stem(letters, kRuleStems) && names_rule(letters)))
    return true;
  return std::ranges::any_of(value.children, [](const JsonNode& child) {
    return child.name == "cells" || is_rule_in_force(child) || describes_rule(child);
  });
}

}  // namespace

bool states_rule(const JsonNode& member) {
  const std::string letters = letters_of(member.name);
  if (is_rule_in_force(member)) return true;
  const auto ends_so = [&](std::string_view ending) { return letters.ends_with(ending); };
  return std::ranges::any_of(kKindEndings, ends_so) && !has_stem(letters, kNoRuleStems) &&
         describes_rule(member);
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

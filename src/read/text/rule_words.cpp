#include "read/text/rule_words.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "base/characters.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read {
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
constexpr auto kKindEndings =
    std::to_array<std::string_view>({"variant", "variants", "rule", "rules", "ruleset",
                                     "constraint", "constraints", "type", "kind", "mode"});

// "Anti-Knight" and "anti_knight" as "antiknight".
std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return !is_letter(c); });
  return letters;
}

bool has_stem(std::string_view letters, std::span<const std::string_view> stems) {
  return std::ranges::any_of(
      stems, [&](std::string_view stem) { return letters.find(stem) != letters.npos; });
}

}  // namespace

RuleName rule_name_of(std::string_view name) {
  const std::string letters = letters_of(name);
  const auto ends_so = [&](std::string_view ending) { return letters.ends_with(ending); };
  if (has_stem(letters, kNoRuleStems)) return RuleName::none;
  if (has_stem(letters, kRuleStems)) return RuleName::sure;
  if (std::ranges::count(kRuleWords, letters) > 0) return RuleName::likely;
  return std::ranges::any_of(kKindEndings, ends_so) ? RuleName::kind : RuleName::none;
}

bool is_rule_word(std::string_view value) {
  const std::string letters = letters_of(value);
  return letters == "x" || letters == "hyper" || rule_name_of(value) == RuleName::sure;
}

void check_rule(std::string_view name, std::string_view value, std::span<const std::string> added,
                Record& record) {
  if (!record.is_puzzle()) return;
  std::string applied = variant::rule_names(record.puzzle);
  for (const std::string& rule : added) applied += rule;
  const std::string words = letters_of(std::string(name) + std::string(value));
  bool named = false;
  bool missing = std::ranges::any_of(value, is_digit);  // Figures lay out clues of their own.
  for (const std::string_view stem : kRuleStems) {
    named |= contains(words, stem);
    missing |= contains(words, stem) && !contains(applied, stem);
  }
  if (named && !missing) return;
  constexpr std::size_t kLongestQuote = 60;
  const std::string shown = '"' + std::string(name) + "\": " + std::string(value);
  record.fail("the puzzle has a rule that nonet does not apply in this layout: " + shown.substr(0, kLongestQuote) +
              (shown.size() > kLongestQuote ? "..." : ""));
}

}  // namespace nonet::read

#include "read/text/rule_words.hpp"

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read {
namespace {

struct Stem {
  std::string_view letters;
  RuleWord::Strength strength = RuleWord::strong;
  std::string_view rule = letters;  // A part of the rule's own name.
};

// These tell of a rule wherever they stand in a name, or in the description of a puzzle's kind.
constexpr auto kStems = std::to_array<Stem>({
    {"cage"},
    {"killer"},
    {"sumdoku", RuleWord::strong, "killer"},
    {"thermo"},
    {"jigsaw"},
    {"squiggly", RuleWord::strong, "jigsaw"},
    {"nonomino", RuleWord::strong, "jigsaw"},
    {"diagonal"},
    {"sudokux", RuleWord::strong, "diagonal"},
    {"xsudoku", RuleWord::strong, "diagonal"},
    {"antiknight"},
    {"antiking"},
    {"nonconsecutive"},
    {"windoku"},
    {"hypersudoku", RuleWord::strong, "windoku"},
    {"extraregion"},
    {"disjoint"},
    {"kropki", RuleWord::strong, "difference"},
    {"renban"},
    {"greaterthan"},
    {"futoshiki"},
    {"betweenline"},
    {"xsum"},
    {"oddeven"},
    {"evenodd"},
    {"nrcsudoku", RuleWord::strong, "windoku"},
    {"arrow", RuleWord::weak},
    {"miracle", RuleWord::weak},
    {"chess", RuleWord::weak},
    {"centerdot", RuleWord::weak},
    {"centredot", RuleWord::weak},
    {"latinsquare", RuleWord::weak},
    {"irregular", RuleWord::weak, "jigsaw"},
    {"knight", RuleWord::weak},
    {"consecutive", RuleWord::weak},
    {"whisper", RuleWord::weak},
    {"palindrome", RuleWord::weak},
    {"sandwich", RuleWord::weak},
    {"skyscraper", RuleWord::weak},
    {"quadruple", RuleWord::weak},
    {"inequalit", RuleWord::weak},
    {"fortress", RuleWord::weak},
    {"samurai", RuleWord::weak},
    {"asterisk", RuleWord::weak},
    {"girandola", RuleWord::weak},
    {"argyle", RuleWord::weak},
});

// "Anti-Knight" and "anti_knight" as "antiknight".
std::string letters_of(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase_if(letters, [](char c) { return !is_letter(c); });
  return letters;
}

// The stem with which a word starts, in either case.
const Stem* stem_of(std::string_view word) {
  const auto found = std::ranges::find_if(kStems, [&](const Stem& stem) {
    return (word[0] | ' ') == stem.letters[0] && word.size() >= stem.letters.size() &&
           std::ranges::equal(word.substr(0, stem.letters.size()), stem.letters,
                              [](char a, char b) { return (a | ' ') == b; });
  });
  return found == kStems.end() ? nullptr : &*found;
}

}  // namespace

RuleName rule_name_of(std::string_view name) {
  const std::string letters = letters_of(name);
  const auto has = [&](const Stem& stem) { return contains(letters, stem.letters); };
  // These show that a stem is meant otherwise, as in "diagonal symmetry".
  if (contains(letters, "symmetr") || contains(letters, "narrow")) return RuleName::none;
  if (std::ranges::any_of(kStems, has) || letters == "isx") return RuleName::sure;
  if (is_among(letters, {"regions", "region", "regionmap", "sums", "odd", "even", "parity", "dots",
                         "whitedots", "blackdots", "xv", "hyper", "clone", "clones", "ratio",
                         "difference", "minimum", "maximum"})) {
    return RuleName::likely;
  }
  for (const std::string_view ending : {"variant", "variants", "rule", "rules", "ruleset",
                                        "constraint", "constraints", "type", "kind", "mode"}) {
    if (letters.ends_with(ending)) return RuleName::kind;
  }
  return RuleName::none;
}

bool could_count_steps(std::string_view name) {
  const Stem* stem = stem_of(letters_of(name) + ' ');
  return stem != nullptr && (stem->letters == "skyscraper" || stem->letters == "quadruple");
}

bool could_state_rule(std::string_view name, std::string_view value) {
  const std::string key = letters_of(name);
  const std::string text = lower_case(value);
  if (key == "x") return text == "true";
  const auto has = [&](const char* word) { return contains(text, word); };
  const bool denies = text.size() < 2 || text == "false" ||
                      std::ranges::any_of(std::array{"classic", "standard", "normal", "vanilla",
                                                     "regular", "none", "9x9", "[]"},
                                          has);
  return is_among(key, {"rule", "rules", "ruleset", "constraint", "constraints"}) && !denies;
}

bool is_rule_word(std::string_view value) {
  const std::string letters = letters_of(value);
  // "9x9" is only a size.
  const bool lone_x = letters == "x" && std::ranges::none_of(value, is_digit);
  return lone_x || letters == "hyper" || rule_name_of(value) == RuleName::sure;
}

RuleWord rule_word(std::string_view previous, std::string_view word) {
  constexpr std::size_t kShortestStem = 4;
  constexpr std::size_t kLongestPair = 24;
  if (!is_letter(word[0])) return {};
  const bool may_be_pair = !previous.empty() && is_letter(previous[0]) && word != "x" &&
                           previous.size() + word.size() <= kLongestPair;
  if (may_be_pair) {
    const Stem* both = stem_of(std::string(previous) += word);
    const bool lone_x = both != nullptr && both->letters == "sudokux" && word.size() > 1;
    if (both != nullptr && both->letters.size() > previous.size() && !lone_x)
      return {both->strength, true};
    if (both != nullptr && lower_case(word).starts_with("sudoku")) return {RuleWord::strong, true};
  }
  if (word.size() <= kShortestStem + 1 && is_among(lower_case(word), {"hyper", "diag"}))
    return {RuleWord::weak};
  if (is_among(word, {"x", "X"}) && (previous.empty() || rule_name_of(previous) == RuleName::kind))
    return {RuleWord::weak};
  const Stem* stem = word.size() >= kShortestStem ? stem_of(word) : nullptr;
  if (stem == nullptr) return {};
  return {contains(lower_case(word), "sudoku") ? RuleWord::strong : stem->strength};
}

bool has_named_rule(const Variant& puzzle, std::span<const std::string> added,
                    std::string_view words) {
  std::string applied = variant::rule_keys(puzzle);
  for (const std::string& rule : added) applied += rule;
  if (contains(applied, "extraregion")) applied += "windoku";
  const std::string letters = letters_of(words);
  if (letters.ends_with("hyper")) return contains(applied, "windoku");
  if (letters.ends_with('x') || letters == "diag") return contains(applied, "diagonal");
  bool named = false;
  for (const Stem& stem : kStems) {
    if (!contains(letters, stem.letters)) continue;
    if (!contains(applied, stem.rule)) return false;
    named = true;
  }
  return named;
}

void check_rule(std::string_view name, std::string_view value, std::span<const std::string> added,
                Record& record) {
  constexpr std::size_t kLongestQuote = 60;
  const std::string shown = '"' + std::string(name) + "\": " + std::string(value);
  // Figures lay out clues of their own.
  const bool has_clues = value.size() > 1 && std::ranges::any_of(value, is_digit);
  if (!record.is_puzzle() || (!has_clues && has_named_rule(record.puzzle, added, shown))) return;
  record.fail(std::string(kUnappliedRule) + shown.substr(0, kLongestQuote) +
              (shown.size() > kLongestQuote ? "..." : ""));
}

}  // namespace nonet::read

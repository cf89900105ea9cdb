// The rules in words, for people: on a printed page, on the site, and in a link for SudokuPad.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet::variant {

struct RuleWords {
  std::string name;      // "Little killer".
  std::string sentence;  // Empty for a kind that has no row in the table.

  friend bool operator==(const RuleWords&, const RuleWords&) = default;
};

// "Little killer". A kind that has no row in the table goes by its key.
std::string_view name_for_people(Rule::Kind kind);

// "Fill the grid so that each row, column and box holds 1 to 9 once each." `symbols` are how the
// digits are written, if not as numbers.
std::string basic_rule(const Variant& puzzle, const std::vector<std::string>& symbols = {});

// Each further kind of rule that a puzzle has, once, with "Jigsaw" first if it is one.
std::vector<RuleWords> rules_in_words(const Variant& puzzle);

// What a clue says and where it is, without its kind: "10 on r1c1 r1c2".
std::string clue_in_words(const Rule& rule, int size);
std::string clues_in_words(const std::vector<Rule>& rules, int size);

// The basic rule, and then a line "Name: sentence" for each further one.
std::string rules_text(const Variant& puzzle);

}  // namespace nonet::variant

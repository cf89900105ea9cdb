// The words by which a text tells that a puzzle has a rule beyond the classic ones.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "puzzle/record.hpp"

namespace nonet::read {

inline constexpr std::string_view kUnappliedRule =
    "the puzzle has a rule that nonet does not apply in this layout: ";

// What the name of a column, or of a member, tells.
enum class RuleName : std::uint8_t {
  none,
  sure,    // It is a rule's, as "cages".
  likely,  // It may also be a mere label's, as "region".
  kind,    // Its value says of what kind the puzzle is, which may well be the classic one.
};

RuleName rule_name_of(std::string_view name);

// Whether a rule's name is also a technique's, so that a number under it may count steps.
bool could_count_steps(std::string_view name);

// Whether a value may state a rule by where it stands, whatever its words.
bool could_state_rule(std::string_view name, std::string_view value);

// Whether the value of a `kind` is a rule.
bool is_rule_word(std::string_view value);

// What a word of running text tells.
struct RuleWord {
  enum Strength : std::uint8_t {
    none,
    weak,  // It is also a technique or a name, as "skyscraper" and "Knight" are.
    strong,
  };

  Strength strength = none;
  bool with_previous = false;  // It tells so only with the word before it, as in "Sudoku X".
};

RuleWord rule_word(std::string_view previous, std::string_view word);

// Whether a puzzle has all the rules that some words name, or gets them as `added` rules.
bool has_named_rule(const Variant& puzzle, std::span<const std::string> added,
                    std::string_view words);

// Makes a record fail for a rule that its row states, unless it has that rule.
void check_rule(std::string_view name, std::string_view value, std::span<const std::string> added,
                Record& record);

}  // namespace nonet::read

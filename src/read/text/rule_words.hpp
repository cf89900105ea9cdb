// The words by which a data set tells that a puzzle has a rule beyond the classic ones.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "puzzle/record.hpp"

namespace nonet::read {

// A value as long as the smallest grid may lay a rule out.
inline constexpr std::size_t kFewestCells = 16;

// What the name of a column, or of a member, tells.
enum class RuleName : std::uint8_t {
  none,
  sure,    // It is a rule's, as "cages".
  likely,  // It may also be a mere label's, as "region".
  kind,    // Its value says of what kind the puzzle is, which may well be the classic one.
};

RuleName rule_name_of(std::string_view name);

// Whether the value of a `kind` is a rule.
bool is_rule_word(std::string_view value);

// Makes a record fail for a rule that its row states, unless its puzzle has that rule already, or
// gets it as one of `added`.
void check_rule(std::string_view name, std::string_view value, std::span<const std::string> added,
                Record& record);

}  // namespace nonet::read

// What the names of columns, and of the members of a JSON object, say about their contents.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "puzzle/record.hpp"

namespace nonet::read {

// The columns that the user has asked for, each by its name or by its number from 1.
struct ColumnChoice {
  std::string puzzle;  // Empty if nothing was asked for.
  std::string answer;  // May be empty.

  // From "PUZZLE" or "PUZZLE,ANSWER".
  static std::optional<ColumnChoice> parse(std::string_view text);

  explicit operator bool() const { return !puzzle.empty(); }
  [[nodiscard]] bool by_number() const;
};

// The role of a column, which counts from 0. A choice overrules the usual names.
Role role_of(std::string_view name, std::size_t column = 0, const ColumnChoice& choice = {});

// Whether nothing is known of what a column with this role holds, unless it is the one that is
// read.
constexpr bool holds_anything(Role role) {
  return role == Role::other || role == Role::source || role == Role::puzzle;
}

// What to call a column that has no name: "puzzle", "solution" or "column_3".
std::string name_for(Role role, std::size_t column);

}  // namespace nonet::read

// What the names of columns, and of the members of a JSON object, say about their contents.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet::text {

enum class Role : std::uint8_t {
  puzzle,
  result,  // A puzzle that nonet made of another, and so the one to go on with.
  answer,
  status,
  source,
  other,
};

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

// What to call a column that has no name: "puzzle", "solution" or "column_3".
std::string name_for(Role role, std::size_t column);

// One column of one record, as it stood in the input.
struct Field {
  std::string name;
  std::string value;
  Role role = Role::other;  // `puzzle` or `answer` if the record's was read from it.
  bool is_json = false;     // The value is not text, but a number or a list, say, written as JSON.
};
using Fields = std::vector<Field>;

}  // namespace nonet::text

// Finds the records in one JSON value, by these rules:
//
//   An object with a member that is named as a puzzle is one record, and the rest are its columns.
//   In any other object, whatever looks like a puzzle is one, unless it solves those before it.
//   An array that holds one puzzle, with its solutions or labels, or is under a header, is one
//   record. In any other array that holds a puzzle, every element is a record, except for a chat's
//   messages.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <vector>

#include "read/json/tree.hpp"
#include "read/text/read_options.hpp"

namespace nonet::formats {

// Where the parts of one record are. Any of them may be null.
struct JsonRecord {
  const JsonNode* puzzle = nullptr;
  const JsonNode* answer = nullptr;
  const JsonNode* row = nullptr;   // The object that holds this record and no other.
  const JsonNode* rule = nullptr;  // A member that states a further rule for it.
  bool named = false;              // A name says that it is a puzzle, and so no solution.
  bool in_message = false;
};

// What is known of a value from where it stands.
struct JsonPlace {
  bool due = false;  // It is a record, and unreadable if it holds no puzzle.
  bool named = false;
  bool in_list = false;
  const JsonNode* rule = nullptr;
};

// The first member with this role that is not null.
const JsonNode* member_of(const JsonNode& object, text::Role role,
                          const text::ColumnChoice& choice = {});

class JsonSearch {
 public:
  explicit JsonSearch(const text::ReadOptions& options) : options_(options) {}

  // The records point into `value` and into this, until the next call.
  const std::vector<JsonRecord>& find(const JsonNode& value, JsonPlace place);

  // Whether an array is a header or a row of a table, and so must not be taken apart.
  [[nodiscard]] bool is_row(const JsonNode& array, bool in_list) const;

 private:
  void walk(const JsonNode& value, JsonPlace place);
  void walk_array(const JsonNode& array, JsonPlace place);
  void walk_object(const JsonNode& object, JsonPlace place);
  bool take_named(const JsonNode& object, JsonPlace place);
  bool take_columns(const JsonNode& object, JsonPlace place);
  void walk_members(const JsonNode& object, JsonPlace place);
  void join_solutions(std::size_t first, std::size_t middle);
  [[nodiscard]] bool holds_puzzle(const JsonNode& value) const;
  [[nodiscard]] std::vector<std::string> names_in(const JsonNode& array, bool in_list) const;
  [[nodiscard]] text::Role role_in(const JsonNode& object, const JsonNode& member) const;

  const text::ReadOptions& options_;
  std::vector<std::string> header_;  // The last list of names that had one for a puzzle.
  std::vector<JsonRecord> records_;
  std::deque<JsonNode> made_rows_;  // Objects for the rows that were not written as such.
};

}  // namespace nonet::formats

// Finds the records in one JSON value, by these rules:
//
//   An object with a member that is named as a puzzle is one record, and the rest are its columns.
//   In any other object, whatever looks like a puzzle is one, unless it solves those before it.
//   An array that holds one puzzle, with its solutions or labels, or is under a header, is one
//   record. In any other array that holds a puzzle, every element is a record, except for a chat's
//   messages.
#pragma once

#include <deque>
#include <span>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "read/text/options.hpp"

namespace nonet::read {

// What is known of a value from where it stands.
struct JsonPlace {
  bool due = false;    // It is a record, and unreadable if it holds no puzzle.
  bool named = false;  // A name says that it is a puzzle, and so no solution.
  bool in_list = false;
  std::vector<const Member*> rules = {};  // The members that state a further rule for it.
};

// Where the parts of one record are. Any of them may be null.
struct JsonRecord {
  const Json* puzzle = nullptr;
  const Json* answer = nullptr;
  const Json* row = nullptr;  // The object that holds this record and no other.
  std::vector<const Member*> rules = {};
  bool named = false;
  bool in_message = false;
  const Json* entries = nullptr;
  const Json* other_answer = nullptr;
};

// The first member with this role that is not null.
const Json* member_of(const Json& object, Role role, const ColumnChoice& choice = {});

class JsonSearch {
 public:
  explicit JsonSearch(const Options& options) : options_(options), syntax_(options.syntax) {}

  // The records point into `value` and into this, until the next call.
  const std::vector<JsonRecord>& find(const Json& value, const JsonPlace& place);

  // Whether an array is a header or a row of a table, and so must not be taken apart.
  [[nodiscard]] bool is_row(const Json& array, bool in_list) const;

 private:
  void walk(const Json& value, const JsonPlace& place);
  void walk_array(const Json& array, JsonPlace place);
  void walk_object(const Json& object, const JsonPlace& outer);
  bool take_named(const Json& object, const JsonPlace& place);
  bool take_columns(const Json& object, const JsonPlace& place, std::size_t inherited);
  void walk_members(const Json& object, const JsonPlace& place);
  void join_attempt();
  void join_game();
  void join_solutions(std::size_t first, std::size_t middle);
  [[nodiscard]] bool are_solutions(std::span<const JsonRecord> answers,
                                   std::span<const JsonRecord> puzzles) const;
  [[nodiscard]] bool holds_puzzle(const Json& value) const;
  [[nodiscard]] bool is_header(const Json& array) const;
  [[nodiscard]] std::vector<Role> roles_in_tuple(const Json& array, bool in_list) const;
  [[nodiscard]] std::vector<std::string> names_in(const Json& array, bool in_list) const;
  [[nodiscard]] Role role_in(const Json& object, const Member& member) const;

  const Options& options_;
  const Syntax& syntax_;
  std::vector<std::string> header_;  // The last list of names that had one for a puzzle.
  std::vector<JsonRecord> records_;
  std::size_t games_joined_ = 0;
  std::deque<Json> made_rows_;  // Objects for the rows that were not written as such.
};

}  // namespace nonet::read

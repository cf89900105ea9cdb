// Tables with a record in each row: CSV as in RFC 4180, and its kin with other separators.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "read/text/options.hpp"
#include "read/text/rule_words.hpp"
#include "read/text/shape.hpp"
#include "read/text/syntax.hpp"

namespace nonet::read {

// The size of the row with which `text` starts: that of its first line, unless a quoted field holds
// line breaks and is properly closed. Nothing if that depends on what follows, and `more` may.
std::optional<std::size_t> size_of_row(std::string_view text, std::size_t first_line, bool in_table,
                                       bool more);

// A table that has a column of puzzles, and the row of it that is being read.
class Table {
 public:
  static std::optional<Table> from_header(std::string_view line, const Options& options);
  // For a table whose first line is a record. The choice must be by number.
  static std::optional<Table> from_first_row(std::string_view line, const Options& options);

  // Cuts a line, whose runs these are, into fields. Returns whether it is a record of the table.
  bool take_row(std::string_view line, const Words& runs);

  // The field of the row, as written. Nothing if the table or the row lacks it.
  [[nodiscard]] std::optional<std::string_view> field(Role role) const;
  // Whether nonet wrote the row, so that its `status`, `result` and `source` mean what they do
  // here.
  [[nodiscard]] bool is_own() const;
  // Whether a run is a player's entries or marks.
  [[nodiscard]] bool is_progress(std::string_view run) const;

  // Makes the record fail if a column gives it a further rule, or holds another puzzle.
  void check_other_columns(std::string_view puzzle, std::string_view answer, Record& record) const;
  // All the fields of the row. The record's puzzle and answer lie in two of them.
  [[nodiscard]] Fields fields(std::string_view puzzle, std::string_view answer) const;

  // A line such as "Sudoku,,,,,,,," may be a title, until a puzzle is found in its column.
  [[nodiscard]] bool is_certain() const { return certain_ || proved_; }
  [[nodiscard]] bool is_proved() const { return proved_; }
  // Whether lines of this shape have their puzzle and answer where the table has them.
  [[nodiscard]] bool fits(const Shape& shape) const;

 private:
  static std::optional<Table> cut(std::string_view line, const Options& options, bool named);
  [[nodiscard]] std::size_t column_of(Role role) const;
  [[nodiscard]] bool has(Role role) const { return column_of(role) < roles_.size(); }
  [[nodiscard]] bool has_run(Role role, const Words& runs) const;
  void pass_over_solved_column();
  [[nodiscard]] bool is_remark(std::string_view line) const;

  const Options* options_ = nullptr;
  char separator_ = ',';
  std::string header_;
  std::vector<std::string> names_;
  std::vector<Role> roles_;
  std::vector<std::pair<std::size_t, RuleName>> rule_columns_;
  bool chosen_ = false;
  bool certain_ = false;
  bool proved_ = false;
  Words row_;
};

// Where the first record of a table with no header has its puzzle.
struct RowPattern {
  char separator;
  std::size_t fields;
  std::size_t column;

  // Nothing unless separators set the puzzle apart.
  static std::optional<RowPattern> of(std::string_view line, std::string_view puzzle);

  // That field of a line with as many, if it has no run, and the line is no title or other record.
  [[nodiscard]] std::optional<std::string_view> field_without_puzzle(std::string_view line,
                                                                     const Words& runs,
                                                                     const Options& options) const;
};

// The fields of a line in no table, if separators set its puzzle apart; and else none.
Fields unnamed_fields(std::string_view line, std::string_view puzzle, std::string_view answer);

}  // namespace nonet::read

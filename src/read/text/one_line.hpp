// The rules for a record on one line: a row of a table, or else a run of cells among ids, comments
// and perhaps a solution.
#pragma once

#include <optional>
#include <string_view>

#include "read/text/csv.hpp"
#include "read/text/draft.hpp"
#include "read/text/read_options.hpp"
#include "read/text/shape.hpp"
#include "read/text/symbols.hpp"

namespace nonet::text {

// Reads a field or a string that must hold one puzzle, in any layout.
void read_field(std::string_view text, Draft& draft);

class OneLineReader {
 public:
  explicit OneLineReader(const ReadOptions& options) : options_(options) {}

  // Fills `draft` and returns true if the line is a record, good or bad.
  bool read(std::string_view line, Draft& draft);

  // Takes note of a line that is no record, and returns whether it names the columns of a table.
  bool read_header(std::string_view line);
  // A drawing has begun, so a header with no puzzle under it was its title.
  void forget_unproved_header();
  [[nodiscard]] bool in_table() const { return table_ && table_->is_certain(); }

  // That of the last line. Another of the same shape would be read alike and teach nothing new.
  [[nodiscard]] const std::optional<Shape>& shape() const { return shape_; }

 private:
  [[nodiscard]] std::optional<std::string_view> spoilt_field() const;
  void read_table_row(Draft& draft);
  void read_columns(std::string_view puzzle_field, Draft& draft);
  [[nodiscard]] std::string_view run_in(std::string_view field) const;
  void read_runs(Draft& draft);
  void look_for_spoilt_answer(Draft& draft) const;
  [[nodiscard]] std::optional<Fault> why_only_a_solution(std::string_view run) const;
  void accept(std::string_view puzzle, std::string_view answer, Draft& draft);
  [[nodiscard]] std::optional<Shape> shape_of_line() const;

  const ReadOptions& options_;
  std::optional<Table> table_;
  std::optional<RowPattern> pattern_;
  bool had_record_ = false;
  bool had_answer_ = false;  // The last good record had a solution after its puzzle.
  std::optional<Shape> shape_;

  std::string_view line_;
  Words runs_;
  std::string_view puzzle_;  // Where in the line the record's two grids stand.
  std::string_view answer_;
};

}  // namespace nonet::text

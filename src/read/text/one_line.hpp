// The rules for a record on one line: a row of a table, or else a run among ids, comments and
// perhaps a solution.
#pragma once

#include <optional>
#include <string_view>

#include "read/text/csv.hpp"
#include "read/text/options.hpp"
#include "read/text/shape.hpp"

namespace nonet::read {

class OneLineReader {
 public:
  explicit OneLineReader(const Options& options) : options_(options), syntax_(options.syntax) {}

  // Fills `record` and returns true if the line is a record, good or bad.
  bool read(std::string_view line, Record& record);

  // Takes note of a line that is no record, and returns whether it names the columns of a table.
  bool read_header(std::string_view line);

  // A drawing has begun, so a header with no puzzle under it was its title.
  void forget_unproved_header();

  [[nodiscard]] bool in_table() const { return table_ && table_->is_certain(); }

  // Of the last line. Another of the same shape would be read alike and teach nothing new.
  [[nodiscard]] const std::optional<Shape>& shape() const { return shape_; }
  [[nodiscard]] std::string_view puzzle() const { return puzzle_; }
  // Whether it has shown that the full grid on the line before was only a solution.
  [[nodiscard]] bool exposed_last() const { return exposed_last_; }

 private:
  [[nodiscard]] std::optional<std::string_view> spoilt_field() const;
  void read_table_row(Record& record);
  void read_columns(std::string_view puzzle_field, Record& record);
  [[nodiscard]] std::string_view run_in(std::string_view field) const;
  void read_runs(Record& record);
  [[nodiscard]] std::optional<Fault> why_only_a_solution(std::string_view run) const;
  void read_puzzle(std::string_view puzzle, Record& record);
  void check_rest(Record& record);
  void look_for_answer(Record& record);
  void take_source(Record& record);
  [[nodiscard]] std::optional<Shape> shape_of_line() const;

  const Options& options_;
  const Syntax& syntax_;
  std::optional<Table> table_;
  std::optional<RowPattern> pattern_;
  bool had_record_ = false;
  bool had_answer_ = false;         // The last good record had a solution after its puzzle.
  bool was_labelled_grid_ = false;  // The last line was a field, and then a full grid.
  bool exposed_last_ = false;
  std::optional<Shape> shape_;

  std::string_view line_;
  Words runs_;
  std::string_view puzzle_;  // Where in the line the record's two grids stand.
  std::string_view answer_;
  std::string_view spoilt_answer_;
};

}  // namespace nonet::read

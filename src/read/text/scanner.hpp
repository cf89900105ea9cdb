// Turns lines into records. Whatever could be a puzzle is read or reported, and a line is the first
// of these that it can be:
//
//   a saved game's move, or a line of one of its sections                games/sequel
//   a comment                                                           titles
//   a row of a table, below a header that names a column of puzzles     csv, one_line
//   a run among labels, or what was meant as one                        runs, one_line
//   a border, or a number that counts or numbers the puzzles            titles
//   a row's cells, or all, set apart; or what was meant so              margins, row, likeness
//   a title, which must be harmless                                     interludes, harmless
//
// A `Drawing` then gathers rows into grids, and `Pairing` joins a labelled solution to its puzzle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/games/sequel.hpp"
#include "read/text/drawing.hpp"
#include "read/text/interludes.hpp"
#include "read/text/one_line.hpp"
#include "read/text/options.hpp"
#include "read/text/pairing.hpp"
#include "read/text/row.hpp"

namespace nonet::read {

class Scanner {
 public:
  // The options must outlive it.
  Scanner(const Options& options, Sink sink);
  Scanner(const Scanner&) = delete;
  Scanner& operator=(const Scanner&) = delete;

  // The line break is empty if the input ends without one.
  void read(std::uint64_t number, std::string_view line, std::string_view line_break = "\n");
  // Puts a record that was read elsewhere, as from JSON, in its place among the others.
  void add(Record& record, Label label = Label::none);

  // More has to be waited for, so puzzles that look finished are handed out. A writer that stops in
  // the midst of a line is not waiting for an answer, and may have more rows.
  void pause(bool in_mid_line);
  // The lines end here, or nothing that follows belongs to the records so far.
  void finish();

  // Lines of this shape may now be read without the scanner, until the next call to it.
  [[nodiscard]] const std::optional<Shape>& shape() const { return shape_; }
  [[nodiscard]] bool row_is_due() const { return drawing_.row_is_due(); }
  [[nodiscard]] bool in_table() const { return one_line_.in_table(); }
  // The lines above the first record, except for a count of puzzles. Only if text is kept.
  [[nodiscard]] const std::string& header() const { return header_; }
  // Why reading cannot go on: a record has come, and the columns that were asked for have not.
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  void read_piece();
  bool read_one_line(bool after_plain_line);
  void read_border(std::string_view content);
  bool read_number(std::string_view content);
  bool take_row(std::string_view line);
  void read_spread_line(const Row& row, std::string_view line);
  void read_title(std::string_view line);
  void take_label(std::string_view line);
  void account_for(std::string_view line);
  void refuse(std::string why);
  void pass_over(int gap);
  void keep_above(bool parted);
  void hand_out();
  void pair(Record& record);
  [[nodiscard]] std::string written() const;

  const Options& options_;
  const Syntax& syntax_ = options_.syntax;
  OneLineReader one_line_{options_};
  Drawing drawing_;
  Pairing pairing_;
  Sequel sequel_;
  Interludes interludes_{options_};

  enum class Last : std::uint8_t { nothing, one_line, row, other };
  Last last_ = Last::nothing;  // The kind of data that was seen last.
  bool plain_line_ = false;    // The last line had a `Shape`.
  std::optional<Shape> shape_;
  std::size_t first_number_size_ = 0;  // In digits, of the number above the first record.
  bool adjoins_ = false;               // No empty line has come since the last data.
  std::string last_title_;
  std::string failure_;

  std::uint64_t line_ = 0;
  Record record_;
  std::string ascii_;
  std::string barred_;
  std::string_view piece_;  // The line as it was written, or one XML tag of it.
  std::string_view line_break_;
  std::string header_;
  std::string above_;  // The lines since the last data or empty line, if text is kept.
};

}  // namespace nonet::read

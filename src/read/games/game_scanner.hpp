// Stands around a `Scanner`, and keeps the progress in saved games that it would pass over. It sees
// each line first, and each record last.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "read/games/progress.hpp"
#include "read/text/scanner.hpp"

namespace nonet::text {

class GameScanner {
 public:
  // The sink of `scanner` must be `add`, and it must keep fields.
  GameScanner(Scanner& scanner, Sink sink) : scanner_(scanner), sink_(std::move(sink)) {}

  // In place of the scanner's own.
  void read(std::uint64_t number, std::string_view line, std::string_view line_break = "\n");
  void finish();

  void add(Draft& draft);

  void pause();  // After the scanner's own.

 private:
  enum class Section : std::uint8_t { none, state, pencil_marks, other };

  // A line that may be a row of SudoCue's, with a bit for each cell that has a `u` before it.
  struct CuedRow {
    std::uint64_t line;
    unsigned entered;
  };

  bool read_opensudoku(std::uint64_t number, std::string_view line);
  bool read_section(std::uint64_t number, std::string_view line);
  void end_section();
  bool read_move(std::uint64_t number, std::string_view line);
  std::string without_cues(std::uint64_t number, std::string_view line);
  void take_cued_entries();
  void fail(std::uint64_t number, std::string why);
  void release();

  Scanner& scanner_;
  Sink sink_;

  std::optional<Draft> held_;  // The last record, to which more progress may come.
  Progress progress_;
  bool saved_game_ = false;                    // It began as SadMan's and Simple Sudoku's games do.
  std::optional<std::uint64_t> opening_line_;  // Where the next has begun like that.

  Section section_ = Section::none;
  std::uint64_t start_line_ = 0;  // Of the section, or of the open tag.
  std::vector<std::string> section_rows_;
  std::vector<CuedRow> cued_rows_;
  std::string open_tag_;  // OpenSudoku's, if its data goes on in the next line.
};

}  // namespace nonet::text

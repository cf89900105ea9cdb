// The lines that follow the grid of a saved game and are no grid themselves: Simple Sudoku's moves,
// and SadMan's sections of pencil marks and of colours.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

class Sequel {
 public:
  // `last` ends any drawing, and gives the record that was read last, or null.
  Sequel(const Syntax& syntax, std::function<Record*()> last)
      : syntax_(syntax), last_(std::move(last)) {}

  // Returns true if the line, which is trimmed, was one of those.
  bool read(std::uint64_t number, std::string_view line);
  void finish() { end_section(); }

  // Whether the last record began as a saved game does, so that more of it may come.
  [[nodiscard]] bool is_open() const { return open_; }
  void close() { open_ = false; }

 private:
  enum class Section : std::uint8_t { none, marks, colours };

  bool read_section(std::string_view line);
  void read_marks(std::string_view line, Record& game) const;
  void spoil_marks(Record& game) const;
  void end_section();
  bool read_move(std::string_view line);

  const Syntax& syntax_;
  std::function<Record*()> last_;
  Section section_ = Section::none;
  std::size_t rows_ = 0;  // Of the section, so far.
  std::uint64_t line_ = 0;
  bool open_ = false;
};

}  // namespace nonet::read

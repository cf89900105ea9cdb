// What a puzzle may look like in text: the side of its grid, its symbols, and the apps' formats.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/characters.hpp"
#include "puzzle/record.hpp"

namespace nonet::read {

inline constexpr CharSet kBlanks(".0_*?xX");
inline constexpr CharSet kLookalikes("OolI");  // Typed or scanned in place of 0 and 1.
inline constexpr CharSet kJoints(" \t,;:|");   // Between the fields of a line.
inline constexpr CharSet kCellSeparators(" \t\r\n,;&|!/()[]{}\"'");
inline constexpr CharSet kBars("|!");

struct Syntax;

// Whether bytes will follow those that have come. `late` ones may, but none has for a while.
enum class Rest : std::uint8_t { coming, late, none };

// A program's own way to write a whole puzzle in one piece, such as a link. That piece is a *code*.
struct Format {
  // The first code in a line, good or damaged. Empty if there is none.
  std::string_view (*find)(std::string_view line, const Syntax& syntax);
  // Fills in the record, or makes it fail.
  void (*read)(std::string_view code, const Syntax& syntax, Record& record);
  // Only if a code may go on in the next lines: the length of the first line of `text`, with those
  // that belong to it. Nothing if that depends on bytes that have not come.
  std::optional<std::size_t> (*join_lines)(std::string_view text, Rest rest) = nullptr;
};

using Formats = std::span<const Format* const>;

// Those that need no other library.
Formats plain_formats();

struct Syntax {
  // A size of 0 is one that nobody has stated, and so 9.
  explicit Syntax(int size = 0, Formats known = plain_formats());

  [[nodiscard]] bool is_given(char c) const { return is_symbol(c) && !is_blank(c); }
  [[nodiscard]] bool is_cell_like(char c) const { return is_symbol(c) || kLookalikes(c); }

  // Whether text has dashes, and no other blank.
  [[nodiscard]] bool blanks_are_dashes(std::string_view text) const;
  // Whether there are three letters in a row that cannot be meant as cells.
  [[nodiscard]] bool has_prose(std::string_view text) const;

  // ", not 9" and ", not 81", after a count that is wrong.
  [[nodiscard]] std::string not_side() const { return ", not " + std::to_string(side); }
  [[nodiscard]] std::string not_cells() const { return ", not " + std::to_string(cells); }
  // The complaint about a board with this many cells in a row.
  [[nodiscard]] std::string other_board(std::size_t other_side) const;

  Formats formats;
  bool stated;
  std::optional<Alphabet> alphabet;  // If it is known, and need not be told from the symbols.
  std::size_t side;
  std::size_t cells;
  std::size_t marks;       // The characters of a line of pencil marks.
  std::size_t nearly_all;  // The cells of all rows but one.
  std::size_t box_height;  // It is also the number of boxes across.
  std::size_t box_width;
  CharSet is_blank;
  CharSet is_symbol;  // A blank, or a digit in some alphabet.
};

// What is wrong with some text.
struct Fault {
  std::string message;
  const char* place = nullptr;  // The character that is to blame, if it is a single one.
};

// `line` is the text that the fault's place points into.
void fail(Record& record, Fault fault, std::string_view line);

// Why the first character of `text` cannot be a cell.
Fault strange_symbol(std::string_view text);

// A name for the first character of `text` that is safe to print: "the letter O", "'#'", "U+2605".
std::string character_name(std::string_view text);

// The line with box drawing, wide digits, dots and spaces as their ASCII likes, and without colour
// codes and invisible marks. `room` holds the result if it differs.
std::string_view to_ascii(std::string_view line, std::string& room);

}  // namespace nonet::read

// Cuts a line whose cells stand apart into those cells: mostly one row of a drawn grid.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/text/likeness.hpp"

namespace nonet::read {

// The width that each kind of line adds to the gap between two rows.
inline constexpr int kBorderGap = 1;
inline constexpr int kEmptyLineGap = 2;
inline constexpr int kCommentGap = 4;
inline constexpr int kTitleGap = 64;
inline constexpr int kEdgeGap = 1 << 20;  // Before the first row, and after the last.

struct Row {
  Likeness likeness = Likeness::none;
  std::vector<std::string> cells;  // They need not be as many as the grid is wide.
  std::optional<Fault> fault;      // Of the first that is no cell.
  std::optional<int> number;       // If a row of good cells follows one such as "3", "C" or "r3".
  std::size_t fields = 0;          // If it comes from a spreadsheet: the fields in all.
  bool has_empty_field = false;    // Some of its cells are such fields.
  bool dashed = false;             // Its blanks are dashes.
  bool vacant = false;        // It is all empty fields or all dashes, and so may be no row at all.
  bool beside_words = false;  // So it may be a title, such as "Seed 123456789".
  bool unspaced = false;
  bool has_bars = false;

  // Where it stands.
  int gap = 0;  // Above it.
  std::uint64_t line = 0;
  std::uint32_t fault_column = 0;
  std::string text;  // What to copy for it, if records are copied.

  [[nodiscard]] std::size_t width() const { return cells.size(); }
  [[nodiscard]] bool in_sheet() const { return fields > 0 && !has_bars; }
  [[nodiscard]] bool is_blank(std::size_t cell) const {
    return cells[cell].empty() || (cells[cell].size() == 1 && kBlanks(cells[cell][0]));
  }
};

// The line must have passed through `to_ascii`.
Row read_row(std::string_view line, const Syntax& syntax);

// What the label of a row or a column counts: "3", "C", "r3" and "**C**" are all 3.
std::optional<int> number_in_label(std::string_view label, const Syntax& syntax);

// The rows that have been seen and are not yet part of a record. Never empty.
using Rows = std::span<const Row>;

// The gap below the first `count` rows; 0 if there are not so many.
inline int gap_after(Rows rows, std::size_t count) {
  return count < rows.size() ? rows[count].gap : count == rows.size() ? kEdgeGap : 0;
}

}  // namespace nonet::read

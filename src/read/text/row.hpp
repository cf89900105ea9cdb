// Cuts a line whose cells stand apart into those cells: mostly one row of a drawn grid.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "read/text/draft.hpp"
#include "read/text/likeness.hpp"
#include "read/text/symbols.hpp"

namespace nonet::text {

struct Row {
  Likeness likeness = Likeness::none;
  std::size_t width = 0;                 // The number of cells, which need not be nine.
  std::array<DigitSet, kCells> cells{};  // The first of them: no digit, one, or candidates.
  std::optional<Fault> fault;            // Of the first cell that is none of those three things.
  std::optional<int> number;             // If nine good cells follow one such as "3", "C" or "r3".
  std::size_t fields = 0;                // If it comes from a spreadsheet: the fields in all.
  bool has_empty_field = false;          // Some of its cells are such fields.
  bool dashed = false;                   // Its blanks are dashes.
  bool vacant = false;        // It is all empty fields or all dashes, and so may be no row at all.
  bool beside_words = false;  // So it may be a title, such as "Seed 123456789".
  bool unspaced = false;
  bool has_bars = false;

  [[nodiscard]] bool is_whole() const { return !fault && (width == 9 || width == kCells); }
  [[nodiscard]] bool in_sheet() const { return fields > 0 && !has_bars; }
};

class RowReader {
 public:
  // The line must have passed through `to_ascii`.
  Row read(std::string_view line);

 private:
  Row read_all_of(std::string_view text);
  bool cut_at_separators(std::string_view text, Row& row);
  bool cut_by_position(std::string_view text);
  void cut_words();
  [[nodiscard]] bool words_are_groups() const;

  Words words_;
  Words cells_;
};

// Makes 81 cells the draft's puzzle. Returns the cell that is to blame if they are none.
std::optional<int> read_cells(std::span<const DigitSet, kCells> cells, Draft& draft);

}  // namespace nonet::text

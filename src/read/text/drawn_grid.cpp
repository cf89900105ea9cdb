#include "read/text/drawn_grid.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "grid/houses.hpp"
#include "read/text/runs.hpp"

namespace nonet::text {
namespace {

void keep_nine_from(std::size_t first, Row& row) {
  std::shift_left(row.cells.begin(), row.cells.end(), static_cast<int>(first));
  row.width = 9;
}

void crop_row_numbers(std::span<PlacedRow> grid) {
  for (Row& row : grid) {
    keep_nine_from(1, row);
    row.fault.reset();
    row.fields = 0;
  }
}

// A spreadsheet may save empty columns beside the grid. Fails if they could as well be blanks.
bool crop_empty_columns(std::span<PlacedRow> grid, Draft& draft) {
  const std::size_t fields = grid[0].fields;
  if (fields <= 9 || fields > kCells) return true;
  if (std::ranges::any_of(grid, [&](const Row& row) { return row.fields != fields; })) return true;
  auto padded = grid | std::views::filter([&](const Row& row) { return row.width == fields; });
  std::size_t first = fields;  // The columns from `first` up to `end` are in use.
  std::size_t end = 0;
  for (const Row& row : padded) {
    if (!row.has_empty_field) return true;
    for (std::size_t column = 0; column < fields; ++column) {
      if (row.cells[column].empty()) continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  if (padded.empty() || end > first + 9) return true;
  const std::size_t leftmost = std::max<std::size_t>(end, 9) - 9;
  if (end > 0 && leftmost != std::min(first, fields - 9)) {
    draft.fail("the rows have " + counted(fields, "field") +
               ", and it is not clear which nine are the grid");
    return false;
  }
  for (Row& row : grid) {
    keep_nine_from(row.width == fields ? leftmost : 0, row);
  }
  return true;
}

bool check_rows(Rows rows, Draft& draft) {
  const std::size_t count = rows.size();
  for (std::size_t i = 0; i < count; ++i) {
    const PlacedRow& row = rows[i];
    const auto fail = [&](const std::string& what) {
      draft.line = row.line;
      draft.column = row.fault_column;
      draft.fail("row " + std::to_string(i + 1) + what);
      return false;
    };
    if (i > 0 && row.gap >= kTitleGap)
      return fail(" is parted from the rows above it by other text");
    if (row.fault) return fail(": " + row.fault->message);
    if (row.width != 9) return fail(" has " + counted(row.width, "cell") + ", not 9");
    // Where all rows end in a separator, one that is a cell short seems to end in a blank.
    const Row& other = rows[i == 0 && count > 1 ? 1 : 0];
    if (row.has_empty_field && row.fields < other.fields && other.width == 9) {
      return fail(" has fewer fields than the others");
    }
  }
  return true;
}

}  // namespace

bool starts_with_numbered_rows(Rows rows) {
  if (rows.size() < 9 || (rows[0].number != 0 && rows[0].number != 1)) return false;
  const int first = rows[0].number == 0 ? 0 : 1;
  for (int row = 1; row < 9; ++row) {
    if (rows[row].number != first + row) return false;
  }
  // Or is it a spreadsheet's grid with 1 to 9 in its first column, and an empty column after it?
  return std::ranges::any_of(rows.first(9), [](const Row& row) {
    return !row.in_sheet() || !row.has_empty_field || row.fault || !row.cells[9].empty();
  });
}

void read_drawn_grid(std::span<PlacedRow> rows, Draft& draft) {
  const std::size_t count = rows.size();
  if (count == 1 && rows[0].width != 9 && !rows[0].fault) {
    return draft.fail(counted(rows[0].width, "cell") + ", where a puzzle has 81 and a row 9");
  }
  if (count == 9 && starts_with_numbered_rows(rows)) crop_row_numbers(rows);
  if (count == 9 && !crop_empty_columns(rows, draft)) return;
  if (!check_rows(rows, draft)) return;
  if (count != 9) {
    return draft.fail((count < 9 ? "the grid is cut short: it has " : "the grid has ") +
                      counted(count, "row") + ", not 9");
  }
  std::array<DigitSet, kCells> cells;
  for (int row = 0; row < 9; ++row) std::copy_n(rows[row].cells.begin(), 9, &cells[9 * row]);
  if (const auto culprit = read_cells(cells, draft)) draft.line = rows[row_of(*culprit)].line;
}

}  // namespace nonet::text

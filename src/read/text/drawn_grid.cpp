#include "read/text/drawn_grid.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <string>

#include "read/text/cells.hpp"

namespace nonet::read {
namespace {

void crop(Row& row, std::size_t first, std::size_t width) {
  row.cells.erase(row.cells.begin(), row.cells.begin() + static_cast<int>(first));
  row.cells.resize(width);
}

void crop_row_numbers(std::span<Row> grid) {
  for (Row& row : grid) {
    crop(row, 1, grid.size());
    row.fault.reset();
    row.fields = 0;
  }
}

// A spreadsheet may save empty columns beside the grid. Fails if they could as well be blanks.
bool crop_empty_columns(std::span<Row> grid, const Syntax& syntax, Record& record) {
  const std::size_t fields = grid[0].fields;
  const std::size_t side = syntax.side;
  if (fields <= side || fields > syntax.cells) return true;
  if (std::ranges::any_of(grid, [&](const Row& row) { return row.fields != fields; })) return true;
  auto padded = grid | std::views::filter([&](const Row& row) { return row.width() == fields; });
  std::size_t first = fields;  // The columns from `first` up to `end` are in use.
  std::size_t end = 0;
  for (const Row& row : padded) {
    if (!row.has_empty_field) return true;
    for (std::size_t column = 0; column < fields; ++column) {
      if (row.is_blank(column)) continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  if (padded.empty() || end > first + side) return true;
  const std::size_t leftmost = std::max(end, side) - side;
  if (end > 0 && leftmost != std::min(first, fields - side)) {
    record.fail("the rows have " + counted(fields, "field") +
                ", and it is not clear which of them are the grid");
    return false;
  }
  for (Row& row : grid) {
    crop(row, row.width() == fields ? leftmost : 0, side);
  }
  return true;
}

bool check_rows(Rows rows, const Syntax& syntax, Record& record) {
  const std::size_t count = rows.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Row& row = rows[i];
    const auto fail = [&](const std::string& what) {
      record.line = row.line;
      record.column = row.fault_column;
      record.fail("row " + std::to_string(i + 1) + what);
      return false;
    };
    if (i > 0 && row.gap >= kTitleGap)
      return fail(" is parted from the rows above it by other text");
    if (row.fault) return fail(": " + row.fault->message);
    if (row.width() != syntax.side)
      return fail(" has " + counted(row.width(), "cell") + syntax.not_side());
    // Where all rows end in a separator, one that is a cell short seems to end in a blank.
    const Row& other = rows[i == 0 && count > 1 ? 1 : 0];
    if (row.has_empty_field && row.fields < other.fields && other.width() == syntax.side) {
      return fail(" has fewer fields than the others");
    }
  }
  return true;
}

}  // namespace

bool starts_with_numbered_rows(Rows rows, const Syntax& syntax) {
  if (rows.size() < syntax.side || (rows[0].number != 0 && rows[0].number != 1)) return false;
  const int first = rows[0].number == 0 ? 0 : 1;
  for (int row = 1; row < static_cast<int>(syntax.side); ++row) {
    if (rows[row].number != first + row) return false;
  }
  // Or is it a spreadsheet's grid with 1 to 9 in its first column, and an empty column after it?
  return std::ranges::any_of(rows.first(syntax.side), [&](const Row& row) {
    return !row.in_sheet() || !row.has_empty_field || row.fault || !row.is_blank(syntax.side);
  });
}

void read_drawn_grid(std::span<Row> rows, const Syntax& syntax, Record& record) {
  const std::size_t count = rows.size();
  if (count == 1 && rows[0].width() != syntax.side && !rows[0].fault) {
    return record.fail(counted(rows[0].width(), "cell") + ", where a puzzle has " +
                       std::to_string(syntax.cells) + " and a row " + std::to_string(syntax.side));
  }
  if (count == syntax.side && starts_with_numbered_rows(rows, syntax)) crop_row_numbers(rows);
  if (count == syntax.side && !crop_empty_columns(rows, syntax, record)) return;
  if (!check_rows(rows, syntax, record)) return;
  if (count != syntax.side) {
    return record.fail((count < syntax.side ? "the grid is cut short: it has " : "the grid has ") +
                       counted(count, "row") + syntax.not_side());
  }
  std::vector<std::string> cells;
  cells.reserve(syntax.cells);
  for (const Row& row : rows) cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  if (const auto culprit = read_cells(cells, syntax, record))
    record.line = rows[*culprit / syntax.side].line;
}

}  // namespace nonet::read

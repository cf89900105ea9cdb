#include "read/text/spare_rows.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "read/text/drawn_grid.hpp"
#include "read/text/grid_end.hpp"

namespace nonet::text {
namespace {

// Whether every tenth row from `first` on is empty, and the others make whole grids.
bool parts_grids(const std::vector<bool>& empty, std::size_t first, bool ends) {
  std::size_t others = empty.size();
  for (std::size_t row = first; row < empty.size(); row += 10, --others) {
    if (!empty[row]) return false;
  }
  return others < empty.size() && (!ends || others % 9 == 0);
}

// A spreadsheet saves an unused row just as it saves a row of blanks, and only the number and the
// places of such rows tell which is which. `empty` says of each row of an unbroken series whether
// it is vacant, and `ends` whether the series has no more rows.
std::optional<std::size_t> unused_among(const std::vector<bool>& empty, bool ends) {
  const std::size_t size = empty.size();
  if (!ends || size % 9 == 0) {
    // All the rows could be grids, and among sparse ones a pattern of empty rows may be chance.
    const std::size_t empty_rows = std::count(empty.begin(), empty.end(), true);
    if (4 * empty_rows > size) return std::nullopt;
  } else {
    const std::size_t above = std::find(empty.begin(), empty.end(), false) - empty.begin();
    const std::size_t below = std::find(empty.rbegin(), empty.rend(), false) - empty.rbegin();
    if (above == size) return 0;
    // One grid, with no doubt where it starts.
    if (size > 9 && above + below >= size - 9) {
      if (above == 0) return size - 1;
      if (below == 0 || above + below == size - 9) return 0;
    }
  }
  const bool before_each = parts_grids(empty, 0, ends);
  const bool after_each = parts_grids(empty, 9, ends);
  if (before_each == after_each) return std::nullopt;
  return before_each ? 0 : 9;
}

std::optional<std::size_t> find_unused_row(Rows rows) {
  // Rows left over at the end of a series are the only sign of damage in it, and so never spare.
  if (!may_have_vacant_rows(rows[0]) || rows[0].gap == 0) return std::nullopt;
  std::vector<bool> vacant;
  do {
    vacant.push_back(rows[vacant.size()].vacant);
  } while (gap_after(rows, vacant.size()) == 0);
  // A few vacant rows that a stray line has cut off a grid are still that grid's.
  const std::size_t size = vacant.size();
  if (size < 9 && gap_after(rows, size) < kTitleGap && gap_after(rows, 9) > 0) return std::nullopt;
  return unused_among(vacant, size <= kRowsToJudgeVacancy);
}

// The first of ten rows heads the columns, as in Markdown's tables and pandas's CSV.
bool starts_with_heading(Rows rows) {
  const PlacedRow& first = rows[0];
  const bool from_0 = numbers_the_columns(first, 0);
  if (!first.vacant && !from_0 && !numbers_the_columns(first, 1)) return false;
  if (starts_with_numbered_rows(rows.subspan(1))) return true;
  if (first.fields != 9 || first.gap == 0 || gap_after(rows, 10) == 0) return false;
  for (std::size_t count = 2; count < 10; ++count) {
    if (gap_after(rows, count) > 0) return false;
  }
  return first.has_bars ? gap_after(rows, 1) == kBorderGap : gap_after(rows, 1) == 0 && from_0;
}

// A number, such as an id, is a title if a whole grid with spaces in its rows stands below it.
bool starts_with_number(Rows rows) {
  if (!rows[0].unspaced || rows.size() < 10 || !starts_with_regular_grid(rows.subspan(1)))
    return false;
  return std::ranges::none_of(rows.subspan(1, 9), &Row::unspaced) &&
         (rows.size() == 10 || rows[10].gap > 0 || rows[10].unspaced);
}

// Nine cells beside words are a title, unless the grid below needs them or has more such rows.
bool starts_with_words(Rows rows) {
  if (!rows[0].beside_words || (starts_with_regular_grid(rows) && gap_after(rows, 9) > 0))
    return false;
  return rows.size() < 3 ||
         !std::ranges::all_of(
             rows.subspan(1, 2),
             [](const PlacedRow& row) { return row.beside_words && row.gap == 0; });
}

}  // namespace

bool numbers_the_columns(const Row& row, int first) {
  const std::size_t start = row.width - 9;
  return start <= 1 && std::ranges::all_of(std::views::iota(0, 9), [&](int column) {
           const int number = first + column;
           return row.cells[start + column] == (number == 0 ? DigitSet{} : DigitSet{number});
         });
}

std::optional<std::size_t> find_spare_row(Rows rows) {
  if (starts_with_heading(rows) || starts_with_number(rows) || starts_with_words(rows)) return 0;
  return find_unused_row(rows);
}

bool may_have_spare_row(Rows rows) {
  if (rows[0].gap == 0) return false;
  if (rows.size() > 1 && rows.size() < 10 && rows[0].unspaced && !rows[1].unspaced) return true;
  return may_have_vacant_rows(rows[0]) &&
         (rows[0].vacant || numbers_the_columns(rows[0], 0) || (rows.size() > 9 && rows[9].vacant));
}

}  // namespace nonet::text

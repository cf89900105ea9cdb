#include "read/text/spare_rows.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

#include "read/text/drawn_grid.hpp"
#include "read/text/grid_end.hpp"

namespace nonet::read {
namespace {

// Whether an empty row stands at `first` and then after each grid, and the others make whole grids.
bool parts_grids(const std::vector<bool>& empty, std::size_t first, bool ends, std::size_t side) {
  std::size_t others = empty.size();
  for (std::size_t row = first; row < empty.size(); row += side + 1, --others) {
    if (!empty[row]) return false;
  }
  return others < empty.size() && (!ends || others % side == 0);
}

// A spreadsheet saves an unused row just as it saves a row of blanks, and only the number and the
// places of such rows tell which is which. `empty` says of each row of an unbroken series whether
// it is vacant, and `ends` whether the series has no more rows.
std::optional<std::size_t> unused_among(const std::vector<bool>& empty, bool ends,
                                        std::size_t side) {
  const std::size_t size = empty.size();
  if (!ends || size % side == 0) {
    // All the rows could be grids, and among sparse ones a pattern of empty rows may be chance.
    const std::size_t empty_rows = std::count(empty.begin(), empty.end(), true);
    if (4 * empty_rows > size) return std::nullopt;
  } else {
    const std::size_t above = std::find(empty.begin(), empty.end(), false) - empty.begin();
    const std::size_t below = std::find(empty.rbegin(), empty.rend(), false) - empty.rbegin();
    if (above == size) return 0;
    // One grid, with no doubt where it starts.
    if (size > side && above + below >= size - side) {
      if (above == 0) return size - 1;
      if (below == 0 || above + below == size - side) return 0;
    }
  }
  const bool before_each = parts_grids(empty, 0, ends, side);
  const bool after_each = parts_grids(empty, side, ends, side);
  if (before_each == after_each) return std::nullopt;
  return before_each ? 0 : side;
}

std::optional<std::size_t> find_unused_row(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  // Rows left over at the end of a series are the only sign of damage in it, and so never spare.
  if (!may_have_vacant_rows(rows[0]) || rows[0].gap == 0) return std::nullopt;
  std::vector<bool> vacant;
  do {
    vacant.push_back(rows[vacant.size()].vacant);
  } while (gap_after(rows, vacant.size()) == 0);
  // A few vacant rows that a stray line has cut off a grid are still that grid's.
  const std::size_t size = vacant.size();
  if (size < side && gap_after(rows, size) < kTitleGap && gap_after(rows, side) > 0)
    return std::nullopt;
  return unused_among(vacant, size <= kRowsToJudgeVacancy, side);
}

// A row too many heads the columns, as in Markdown's tables and pandas's CSV.
bool starts_with_heading(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  const Row& first = rows[0];
  const bool from_0 = numbers_the_columns(first, 0, syntax);
  if (!first.vacant && !from_0 && !numbers_the_columns(first, 1, syntax)) return false;
  if (starts_with_numbered_rows(rows.subspan(1), syntax)) return true;
  if (first.fields != side || first.gap == 0 || gap_after(rows, side + 1) == 0) return false;
  for (std::size_t count = 2; count < side + 1; ++count) {
    if (gap_after(rows, count) > 0) return false;
  }
  return first.has_bars ? gap_after(rows, 1) == kBorderGap : gap_after(rows, 1) == 0 && from_0;
}

// A number, such as an id, is a title if a whole grid with spaces in its rows stands below it.
bool starts_with_number(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  if (!rows[0].unspaced || rows.size() < side + 1 ||
      !starts_with_regular_grid(rows.subspan(1), syntax))
    return false;
  return std::ranges::none_of(rows.subspan(1, side), &Row::unspaced) &&
         (rows.size() == side + 1 || rows[side + 1].gap > 0 || rows[side + 1].unspaced);
}

bool is_all_stars(const Row& row) {
  return std::ranges::count(row.cells, "*") == std::ssize(row.cells) && !row.cells.empty();
}

// A line of stars is a border if the grid beside it has no star for a blank.
std::optional<std::size_t> find_line_of_stars(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  const auto has_star = [](const Row& row) { return std::ranges::count(row.cells, "*") > 0; };
  if (rows.size() <= side) return std::nullopt;
  if (is_all_stars(rows[0]) && std::ranges::none_of(rows.subspan(1, side), has_star)) return 0;
  if (is_all_stars(rows[side]) && rows[side].gap == 0 &&
      std::ranges::none_of(rows.first(side), has_star))
    return side;
  return std::nullopt;
}

// A row's cells beside words are a title, unless the grid below needs them or has more such rows.
bool starts_with_words(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  if (!rows[0].beside_words ||
      (starts_with_regular_grid(rows, syntax) && gap_after(rows, side) > 0))
    return false;
  return rows.size() < 3 ||
         !std::ranges::all_of(
             rows.subspan(1, 2), [](const Row& row) { return row.beside_words && row.gap == 0; });
}

}  // namespace

bool numbers_the_columns(const Row& row, int first, const Syntax& syntax) {
  const std::size_t start = row.width() - syntax.side;
  if (start > 1) return false;
  for (int column = 0; column < static_cast<int>(syntax.side); ++column) {
    const std::string& cell = row.cells[start + column];
    if (first + column == 0 ? !row.is_blank(start) : cell != std::to_string(first + column))
      return false;
  }
  return true;
}

std::optional<std::size_t> find_spare_row(Rows rows, const Syntax& syntax) {
  if (starts_with_heading(rows, syntax) || starts_with_number(rows, syntax) ||
      starts_with_words(rows, syntax))
    return 0;
  if (const auto stars = find_line_of_stars(rows, syntax)) return stars;
  return find_unused_row(rows, syntax);
}

bool may_have_spare_row(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  if (rows[0].gap == 0) return false;
  if (rows.size() <= side && is_all_stars(rows[0])) return true;
  if (rows.size() > 1 && rows.size() < side + 1 && rows[0].unspaced && !rows[1].unspaced)
    return true;
  return may_have_vacant_rows(rows[0]) &&
         (rows[0].vacant || numbers_the_columns(rows[0], 0, syntax) ||
          (rows.size() > side && rows[side].vacant));
}

}  // namespace nonet::read

#include "read/text/grid_end.hpp"

#include <algorithm>

namespace nonet::read {
namespace {

// Whether these rows have one title among them, and else no gap as wide as that which follows.
bool interrupted_grid_ends_after(Rows rows, std::size_t count) {
  int titles = 0;
  for (std::size_t above = 1; above < count; ++above) {
    if (gap_after(rows, above) == kTitleGap) {
      ++titles;
    } else if (gap_after(rows, above) >= gap_after(rows, count)) {
      return false;
    }
  }
  return titles == 1;
}

}  // namespace

bool starts_with_regular_grid(Rows rows, const Syntax& syntax) {
  const std::size_t band = syntax.box_height;
  const int between_bands = gap_after(rows, band);
  if (rows.size() < syntax.side || between_bands < gap_after(rows, 1) || between_bands >= kTitleGap)
    return false;
  for (std::size_t count = 1; count < syntax.side; ++count) {
    if (gap_after(rows, count) != gap_after(rows, count % band == 0 ? band : 1)) return false;
  }
  return true;
}

std::size_t other_board_side(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  const std::size_t other = rows[0].width();
  if (other == side || other < 4 || other > rows.size()) return 0;
  if (!std::ranges::all_of(rows.first(other), [&](const Row& row) { return row.width() == other; }))
    return 0;
  // The right number of rows that are all too short, or that all have a margin, are no such board.
  const bool too_short = other + 1 == side && gap_after(rows, other) == 0;
  const bool with_margin =
      other > side && (gap_after(rows, side) > gap_after(rows, 1) ||
                       (rows[0].has_empty_field && gap_after(rows, other) == 0));
  return too_short || with_margin ? 0 : other;
}

std::size_t rows_in_first_grid(Rows rows, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  if (const std::size_t other = other_board_side(rows, syntax)) return other;
  // Text may have taken the place of a row, or have come between two.
  for (const std::size_t count : {side - 1, side}) {
    if (interrupted_grid_ends_after(rows, count)) return count;
  }
  if (rows.size() < side) return gap_after(rows, 1) >= kTitleGap ? 1 : rows.size();

  std::size_t widest = 1;  // The number of rows above the last of the widest gaps inside.
  for (std::size_t count = 2; count < side; ++count) {
    if (gap_after(rows, count) >= gap_after(rows, widest)) widest = count;
  }
  const int inside = gap_after(rows, widest);
  const bool one_more = rows[0].gap > 0 && gap_after(rows, side + 1) > inside;
  // Where a border follows every row, that after the last ends nothing.
  if (one_more && gap_after(rows, side) == kBorderGap) return side + 1;
  if (gap_after(rows, side) > 0 && gap_after(rows, side) >= inside) return side;
  if (one_more) return side + 1;
  if (starts_with_regular_grid(rows, syntax)) return side;
  // That gap ends a grid, unless it is a stray one in a series of grids that nothing parts.
  for (std::size_t count = side; count <= widest + side + 1; ++count) {
    if (gap_after(rows, count) > 0) return widest;
  }
  return inside >= kTitleGap ? side - 1 : side;  // There, text has taken the place of a row.
}

}  // namespace nonet::read

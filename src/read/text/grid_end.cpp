#include "read/text/grid_end.hpp"

#include <algorithm>
#include <ranges>

namespace nonet::text {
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

bool starts_with_regular_grid(Rows rows) {
  if (rows.size() < 9 || gap_after(rows, 3) < gap_after(rows, 1) || gap_after(rows, 3) >= kTitleGap)
    return false;
  return std::ranges::all_of(std::views::iota(1, 9), [&](int count) {
    return gap_after(rows, count) == gap_after(rows, count % 3 == 0 ? 3 : 1);
  });
}

std::size_t other_board_side(Rows rows) {
  const std::size_t side = rows[0].width;
  if (side == 9 || side < 4 || side > rows.size()) return 0;
  const auto as_wide = [&](const Row& row) { return row.width == side; };
  if (!std::all_of(rows.begin(), rows.begin() + static_cast<int>(side), as_wide)) return 0;
  // Nine rows that are all too short, or that all have a margin, are no such board.
  const bool nine =
      side >= 8 && (side == 8 ? gap_after(rows, 8) == 0 : gap_after(rows, 9) > gap_after(rows, 1));
  return nine || (side > 9 && rows[0].has_empty_field && gap_after(rows, side) == 0) ? 0 : side;
}

std::size_t rows_in_first_grid(Rows rows) {
  if (const std::size_t side = other_board_side(rows)) return side;
  // Text may have taken the place of a row, or have come between two.
  for (const std::size_t count : {8, 9}) {
    if (interrupted_grid_ends_after(rows, count)) return count;
  }
  if (rows.size() < 9 && gap_after(rows, 1) >= kTitleGap) return 1;
  std::size_t widest = 1;  // The number of rows above the last of the widest gaps inside.
  for (std::size_t count = 2; count < std::min<std::size_t>(9, rows.size()); ++count) {
    if (gap_after(rows, count) >= gap_after(rows, widest)) widest = count;
  }
  const int inside = gap_after(rows, widest);
  if (rows.size() < 9) return rows.size();
  const bool ten = rows[0].gap > 0 && gap_after(rows, 10) > inside;
  // Where a border follows every row, that after the ninth ends nothing.
  if (ten && gap_after(rows, 9) == kBorderGap) return 10;
  if (gap_after(rows, 9) > 0 && gap_after(rows, 9) >= inside) return 9;
  if (ten) return 10;
  if (starts_with_regular_grid(rows)) return 9;
  // That gap ends a grid, unless it is a stray one in a series of grids that nothing parts.
  for (std::size_t count = 9; count <= widest + 10; ++count) {
    if (gap_after(rows, count) > 0) return widest;
  }
  return inside >= kTitleGap ? 8 : 9;  // There, text has taken the place of a row.
}

}  // namespace nonet::text

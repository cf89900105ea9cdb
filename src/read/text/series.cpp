#include "read/text/series.hpp"

#include <algorithm>
#include <bitset>

#include "read/text/drawn_grid.hpp"

namespace nonet::read {
namespace {

enum class Standard : std::uint8_t { unique, solvable };

bool is_good_grid(Rows series, std::size_t start, Standard standard, const Syntax& syntax) {
  constexpr std::uint64_t kGuesses = 2000;
  const Rows own = series.subspan(start, syntax.side);
  std::vector<Row> rows(own.begin(), own.end());
  Record record;
  read_drawn_grid(rows, syntax, record);
  if (!record.is_puzzle()) return false;
  const Verdict verdict = check(record.puzzle, {kGuesses}).value_or(Verdict::multiple);
  return verdict == Verdict::unique ||
         (standard == Standard::solvable && verdict == Verdict::multiple);
}

// The good grids in a row at the start of a series, and at its end.
std::pair<std::size_t, std::size_t> good_ends(Rows series, Standard standard,
                                              const Syntax& syntax) {
  const std::size_t side = syntax.side;
  const std::size_t grids = series.size() / side;
  std::size_t first = 0;
  while (first < grids && is_good_grid(series, first * side, standard, syntax)) ++first;
  std::size_t last = 0;
  while (last < grids && is_good_grid(series, series.size() - (last + 1) * side, standard, syntax))
    ++last;
  return {first, last};
}

// A damaged grid may look good by chance. Then the good ends overlap, and where they do, no grid is
// certain. If they do not even meet, there is more damage, and one grid more is given up on each
// side.
std::vector<Cut> cut_around_damage(Rows series, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  const bool has_extra_row = series.size() % side == 1;
  const std::size_t whole = series.size() / side - (has_extra_row ? 1 : 0);
  auto [first, last] = good_ends(series, Standard::unique, syntax);
  if (first + last < whole) std::tie(first, last) = good_ends(series, Standard::solvable, syntax);
  const auto certain = [&](std::size_t own, std::size_t other) {
    if (own + other >= whole) return whole - std::min(other, whole);
    return own > 0 ? own - 1 : 0;
  };
  std::vector<Cut> cuts(certain(first, last), {side});
  std::size_t left = series.size() - side * (cuts.size() + certain(last, first));
  for (; left > side + 1; left -= side) cuts.push_back({side, /*damaged=*/true});
  cuts.push_back({left, /*damaged=*/true});
  cuts.insert(cuts.end(), certain(last, first), {side});
  return cuts;
}

// Whether all but one of the last few grids before `end` are good.
bool grids_end_at(std::size_t end, Rows series, const Syntax& syntax) {
  constexpr std::size_t kSample = 8;
  std::size_t bad = 0;
  for (std::size_t grid = 1; grid <= kSample && bad < 2; ++grid) {
    bad += !is_good_grid(series, end - grid * syntax.side, Standard::solvable, syntax);
  }
  return bad < 2;
}

// It is far quicker to see than that there is no solution, and most shifted grids have it.
bool repeats_in_a_column(Rows grid, const Syntax& syntax) {
  for (std::size_t column = 0; column < syntax.side; ++column) {
    std::bitset<256> seen;
    for (const Row& row : grid) {
      if (row.width() != syntax.side || row.cells[column].size() != 1) continue;
      const auto symbol = static_cast<std::uint8_t>(row.cells[column][0]);
      if (seen[symbol] && !row.is_blank(column)) return true;
      seen[symbol] = true;
    }
  }
  return false;
}

// Whether most of the grids that start at some other row have one solution.
bool fits_elsewhere(Rows stretch, const Syntax& syntax) {
  const std::size_t grids = stretch.size() / syntax.side - 1;
  for (std::size_t shift = 1; shift < syntax.side; ++shift) {
    std::size_t good = 0;
    for (std::size_t grid = 0; grid < grids; ++grid) {
      good += is_good_grid(stretch, grid * syntax.side + shift, Standard::unique, syntax);
    }
    // The bands of two copies of one puzzle make a good grid too.
    const std::size_t fewest = shift % syntax.box_height == 0 ? 2 : 1;
    if (good >= fewest && 2 * good >= grids) return true;
  }
  return false;
}

// The rows come to whole grids. But a lost row and an extra one shift all that lie between them,
// and so does a file that starts and ends in the midst of a grid.
std::vector<Cut> cut_evenly(Rows series, std::size_t grids, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  std::vector<Cut> cuts(grids, {side});
  const auto is_good = [&](std::size_t grid) {
    return is_good_grid(series, grid * side, Standard::unique, syntax);
  };
  for (std::size_t grid = 0; grid < grids; ++grid) {
    if (!repeats_in_a_column(series.subspan(grid * side, side), syntax)) continue;
    std::size_t first = grid;
    while (first > 0 && !is_good(first - 1)) --first;
    while (grid < grids && !is_good(grid)) ++grid;
    if (grid < first + 2) continue;
    if (!fits_elsewhere(series.subspan(first * side, (grid - first) * side), syntax)) continue;
    for (; first < grid; ++first) cuts[first].damaged = true;
  }
  return cuts;
}

}  // namespace

std::size_t length_of_series(Rows rows) {
  std::size_t length = 1;
  while (length < rows.size() && rows[length].gap == rows[1].gap && rows[1].gap < kTitleGap)
    ++length;
  return length;
}

std::vector<Cut> cut_series(Rows series, bool ends, const Syntax& syntax) {
  const std::size_t side = syntax.side;
  const std::size_t grids = series.size() / side;
  if (ends) {
    return series.size() % side == 0 ? cut_evenly(series, grids, syntax)
                                     : cut_around_damage(series, syntax);
  }
  for (std::size_t shift = 0; shift < side; ++shift) {
    const std::size_t end = grids * side - shift;
    if (!grids_end_at(end, series, syntax)) continue;
    if (shift == 0) break;
    // The last few are left, since what is wrong with them would not have shown yet.
    std::vector<Cut> cuts = cut_around_damage(series.first(end), syntax);
    for (int i = 0; i < 4 && !cuts.back().damaged; ++i) cuts.pop_back();
    return cuts;
  }
  std::vector<Cut> cuts = cut_evenly(series, grids, syntax);
  std::size_t certain = 3 * grids / 4;
  while (certain < grids && cuts[certain].damaged) ++certain;
  cuts.resize(certain);
  return cuts;
}

bool may_be_shifted(Rows series, const Syntax& syntax) {
  return good_ends(series, Standard::solvable, syntax).first < series.size() / syntax.side;
}

}  // namespace nonet::read

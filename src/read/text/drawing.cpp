#include "read/text/drawing.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "read/text/drawn_grid.hpp"
#include "read/text/grid_end.hpp"
#include "read/text/runs.hpp"
#include "read/text/spare_rows.hpp"

namespace nonet::text {
namespace {

// Enough to see a grid and the one after it, or the whole of a 25x25 board.
constexpr std::size_t kRowsHeld = 26;

}  // namespace

void Drawing::add(PlacedRow row) {
  if (row.beside_words && !row_is_due()) widen_gap(kTitleGap);
  // The numbers of the columns, above a drawing with bars.
  if (row.has_bars && !rows_.empty() && !rows_.back().has_bars && rows_.back().gap > 0 &&
      rows_.back().width == 9 && numbers_the_columns(rows_.back(), 1)) {
    gap_ = rows_.back().gap;
    row.text.insert(0, rows_.back().text);
    rows_.pop_back();
  }
  // A row with no blank at all is of the same kind as the one above it.
  const bool full =
      std::none_of(row.cells.begin(), row.cells.begin() + 9, std::mem_fn(&DigitSet::empty));
  if (full && row_is_due()) row.dashed = rows_.back().dashed;
  for (std::size_t above = std::exchange(dashes_above_, 0); row.dashed && above > 0; --above) {
    place_row_of_dashes(row, row.line - above);
  }
  place(std::move(row));
}

void Drawing::add_nine_dashes(std::uint64_t line) {
  if (!rows_.empty() && rows_.back().dashed && gap_ <= kBorderGap)
    return place_row_of_dashes(rows_.back(), line);
  widen_gap(kBorderGap);
  dashes_above_ = std::min<std::size_t>(dashes_above_ + 1, 9);
}

void Drawing::place_row_of_dashes(const Row& like, std::uint64_t line) {
  PlacedRow row;
  row.width = 9;
  row.dashed = row.vacant = true;
  row.unspaced = like.unspaced;
  row.line = line;
  place(std::move(row));
}

void Drawing::place(PlacedRow row) {
  row.gap = std::exchange(gap_, 0);
  rows_.push_back(std::move(row));
  while (!rows_.empty() &&
         rows_.size() > (may_have_vacant_rows(rows_[0]) ? kRowsToJudgeVacancy : kRowsHeld))
    advance();
}

void Drawing::widen_gap(int width) {
  if (width > kBorderGap) dashes_above_ = 0;
  // No number of empty lines is as wide as a title, and two titles are no wider than one.
  if (width == kTitleGap) {
    gap_ = std::max(gap_, kTitleGap);
  } else if (gap_ < kTitleGap) {
    gap_ = std::min(gap_ + width, kTitleGap - 1);
  }
}

bool Drawing::underline(std::string_view text) {
  if (rows_.empty() || gap_ > 0) return false;
  rows_.back().text += text;
  return true;
}

bool Drawing::row_is_due() const {
  if (rows_.empty() || gap_ > kBorderGap) return false;
  std::size_t together = 1;
  while (together < rows_.size() && rows_[rows_.size() - together].gap <= kBorderGap) ++together;
  return together % 9 != 0;
}

void Drawing::pause() {
  while (!rows_.empty() && !may_have_spare_row(rows_)) {
    constexpr std::size_t kWidestRowWithMargins = 12;
    const bool whole = starts_with_regular_grid(rows_) && other_board_side(rows_) == 0 &&
                       rows_[0].width <= kWidestRowWithMargins && !find_spare_row(rows_);
    if (!whole && !find_spare_row(rows_) && rows_in_first_grid(rows_) == rows_.size()) return;
    if (!whole && rows_.size() < 9 && rows_[0].beside_words) return;
    whole ? hand_out(9) : advance();
  }
}

void Drawing::finish() {
  while (!rows_.empty()) advance();
  gap_ = kEdgeGap;
  dashes_above_ = 0;
}

// Gets rid of at least one row.
void Drawing::advance() {
  const auto spare = find_spare_row(rows_);
  spare ? drop(*spare) : hand_out(rows_in_first_grid(rows_));
}

// Makes a row part of the gap in which it stands.
void Drawing::drop(std::size_t row) {
  if (row + 1 < rows_.size()) {
    PlacedRow& next = rows_[row + 1];
    next.gap = std::max({next.gap, rows_[row].gap, kEmptyLineGap});
    next.text.insert(0, rows_[row].text);
  }
  rows_.erase(rows_.begin() + static_cast<int>(row));
}

void Drawing::hand_out(std::size_t count) {
  const std::span<PlacedRow> grid = std::span(rows_).first(count);
  draft_.restart(grid[0].line);
  const bool unspaced = std::ranges::all_of(grid, &Row::unspaced);
  draft_.layout = count == 1 ? Layout::line : unspaced ? Layout::rows : Layout::grid;
  for (const PlacedRow& row : grid) draft_.text += row.text;
  count == other_board_side(rows_) ? draft_.fail(other_board(count))
                                   : read_drawn_grid(grid, draft_);
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<int>(count));
  sink_(draft_);
}

}  // namespace nonet::text

#include "read/text/drawing.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "read/text/drawn_grid.hpp"
#include "read/text/grid_end.hpp"
#include "read/text/spare_rows.hpp"

namespace nonet::read {

namespace {

// Whether the gap after so many rows is a stray one: the rows up to the next make whole grids.
bool is_in_grid(std::size_t count, Rows rows, const Syntax& syntax) {
  return (count + length_of_series(rows.subspan(count))) % syntax.side == 0;
}

}  // namespace

void Drawing::add(Row row) {
  if (row.beside_words && !row_is_due()) widen_gap(kTitleGap);
  // The numbers of the columns, above a drawing with bars.
  if (row.has_bars && !rows_.empty() && !rows_.back().has_bars && rows_.back().gap > 0 &&
      rows_.back().width() == syntax_.side && numbers_the_columns(rows_.back(), 1, syntax_)) {
    gap_ = rows_.back().gap;
    row.text.insert(0, rows_.back().text);
    rows_.pop_back();
  }
  // A row with no blank at all is of the same kind as the one above it.
  bool full = row.width() >= syntax_.side;
  for (std::size_t cell = 0; cell < row.width(); ++cell) full = full && !row.is_blank(cell);
  if (full && row_is_due()) row.dashed = rows_.back().dashed;
  for (std::size_t above = std::exchange(dashes_above_, 0); row.dashed && above > 0; --above) {
    place_row_of_dashes(row, row.line - above);
  }
  place(std::move(row));
}

void Drawing::add_dashes(std::uint64_t line) {
  if (!rows_.empty() && rows_.back().dashed && gap_ <= kBorderGap)
    return place_row_of_dashes(rows_.back(), line);
  widen_gap(kBorderGap);
  dashes_above_ = std::min<std::size_t>(dashes_above_ + 1, syntax_.side);
}

void Drawing::place_row_of_dashes(const Row& like, std::uint64_t line) {
  Row row;
  row.cells.assign(syntax_.side, ".");
  row.dashed = row.vacant = true;
  row.unspaced = like.unspaced;
  row.line = line;
  place(std::move(row));
}

void Drawing::place(Row row) {
  row.gap = std::exchange(gap_, 0);
  rows_.push_back(std::move(row));
  // Enough to see a grid and the one after it, or the whole of the largest board.
  const std::size_t held = std::max<std::size_t>(3 * syntax_.side - 1, Variant::kLargest + 1);
  while (!rows_.empty() &&
         rows_.size() > (may_have_vacant_rows(rows_[0]) ? kRowsToJudgeVacancy : held)) {
    const bool series_goes_on =
        rows_.back().gap == rows_[1].gap && rows_[syntax_.side].gap == rows_[1].gap;
    if (series_goes_on && rows_.size() < kGridsInSight * syntax_.side) return;
    advance(/*more_may_come=*/true);
  }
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
  return together % syntax_.side != 0;
}

void Drawing::pause() {
  const bool in_mid_grid = rows_.size() > syntax_.side && rows_.size() % syntax_.side != 0;
  if (in_mid_grid && length_of_series(rows_) == rows_.size() && may_be_shifted(rows_, syntax_))
    return;
  while (!rows_.empty() && !may_have_spare_row(rows_, syntax_)) {
    constexpr std::size_t kWidestMargins = 3;
    const bool whole =
        starts_with_regular_grid(rows_, syntax_) && other_board_side(rows_, syntax_) == 0 &&
        rows_[0].width() <= syntax_.side + kWidestMargins && !find_spare_row(rows_, syntax_);
    if (!whole && !find_spare_row(rows_, syntax_) &&
        rows_in_first_grid(rows_, syntax_) == rows_.size())
      return;
    if (!whole && rows_.size() < syntax_.side && rows_[0].beside_words) return;
    whole ? hand_out({{Cut{syntax_.side}}}) : advance(/*more_may_come=*/false);
  }
}

void Drawing::finish() {
  while (!rows_.empty()) advance(/*more_may_come=*/false);
  gap_ = kEdgeGap;
  dashes_above_ = 0;
}

// Gets rid of at least one row.
void Drawing::advance(bool more_may_come) {
  if (const auto spare = find_spare_row(rows_, syntax_)) return drop(*spare);
  const std::size_t length = length_of_series(rows_);
  const bool ends = length < rows_.size() || !more_may_come;
  const bool ends_clearly = length % syntax_.side == 0 || gap_after(rows_, length) >= kTitleGap ||
                            !is_in_grid(length, rows_, syntax_);
  const bool long_series = length > syntax_.side + 1 && other_board_side(rows_, syntax_) == 0 &&
                           (ends ? ends_clearly : length >= kGridsInSight * syntax_.side);
  hand_out(long_series ? cut_series(Rows(rows_).first(length), ends, syntax_)
                       : std::vector{Cut{rows_in_first_grid(rows_, syntax_)}});
}

// Makes a row part of the gap in which it stands.
void Drawing::drop(std::size_t row) {
  if (row + 1 < rows_.size()) {
    Row& next = rows_[row + 1];
    next.gap = std::max({next.gap, rows_[row].gap, kEmptyLineGap});
    next.text.insert(0, rows_[row].text);
  }
  rows_.erase(rows_.begin() + static_cast<int>(row));
}

void Drawing::hand_out(std::span<const Cut> cuts) {
  std::span<Row> rest = rows_;
  for (const auto [count, damaged] : cuts) {
    const std::span<Row> grid = rest.first(count);
    Record record = {grid[0].line};
    const bool unspaced = std::ranges::all_of(grid, &Row::unspaced);
    record.notation.layout = count == 1 ? Layout::line : unspaced ? Layout::rows : Layout::grid;
    for (const Row& row : grid) record.text += row.text;
    if (count == other_board_side(rest, syntax_)) {
      record.fail(syntax_.other_board(count));
    } else if (damaged && count == syntax_.side) {
      record.fail("a row is lost or extra near here, and nothing parts the grids to show where");
    } else {
      read_drawn_grid(grid, syntax_, record);
    }
    if (unspaced && record.notation.alphabet == Alphabet::numbers)
      record.notation.alphabet = Alphabet::usual;
    rest = rest.subspan(count);
    sink_(record);
  }
  rows_.erase(rows_.begin(), rows_.end() - std::ssize(rest));
}

}  // namespace nonet::read

// Gathers rows into grids. Rows are held back for a while, since only what follows shows where a
// damaged grid ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "read/text/draft.hpp"
#include "read/text/placed_row.hpp"

namespace nonet::text {

class Drawing {
 public:
  explicit Drawing(Sink sink) : sink_(std::move(sink)) {}

  // Sets the row's gap itself.
  void add(PlacedRow row);
  void widen_gap(int width);
  // Nine dashes are a border, but next to rows whose blanks are dashes they may be one more.
  void add_nine_dashes(std::uint64_t line);
  // Adds a border's text to that of the row right above it, and returns whether there is one.
  bool underline(std::string_view text);

  // Whether the last line was a row, and not the ninth.
  [[nodiscard]] bool row_is_due() const;
  [[nodiscard]] bool unspaced() const { return !rows_.empty() && rows_.back().unspaced; }

  // Hands out the grids that look finished, because the next line has to be waited for.
  void pause();
  // Hands out everything, because no more rows follow.
  void finish();

 private:
  void place(PlacedRow row);
  void place_row_of_dashes(const Row& like, std::uint64_t line);
  void advance();
  void drop(std::size_t row);
  void hand_out(std::size_t count);

  Sink sink_;
  std::vector<PlacedRow> rows_;
  int gap_ = kEdgeGap;
  std::size_t dashes_above_ = 0;  // Lines of nine dashes that were taken for borders, just now.
  Draft draft_;
};

}  // namespace nonet::text

// Gathers rows into grids. Rows are held back for a while, since only what follows shows where a
// damaged grid ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "read/text/pairing.hpp"
#include "read/text/series.hpp"

namespace nonet::read {

class Drawing {
 public:
  Drawing(const Syntax& syntax, Sink sink) : syntax_(syntax), sink_(std::move(sink)) {}

  // Sets the row's gap itself.
  void add(Row row);
  void widen_gap(int width);
  // A dash for each cell is a border, but next to rows whose blanks are dashes it may be one more.
  void add_dashes(std::uint64_t line);
  // Adds a border's text to that of the row right above it, and returns whether there is one.
  bool underline(std::string_view text);

  // Whether the last line was a row, and not a grid's last.
  [[nodiscard]] bool row_is_due() const;
  [[nodiscard]] bool unspaced() const { return !rows_.empty() && rows_.back().unspaced; }

  // Hands out the grids that look finished, because the next line has to be waited for.
  void pause();
  // Hands out everything, because no more rows follow.
  void finish();

 private:
  void place(Row row);
  void place_row_of_dashes(const Row& like, std::uint64_t line);
  void advance(bool more_may_come);
  void drop(std::size_t row);
  void hand_out(std::span<const Cut> cuts);

  const Syntax& syntax_;
  Sink sink_;
  std::vector<Row> rows_;
  int gap_ = kEdgeGap;
  std::size_t dashes_above_ = 0;  // Such lines that were taken for borders, just now.
};

}  // namespace nonet::read

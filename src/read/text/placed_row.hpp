// A row of a drawing, and the gap that parts it from the row above.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "read/text/row.hpp"

namespace nonet::text {

// The width that each kind of line adds to the gap between two rows.
inline constexpr int kBorderGap = 1;
inline constexpr int kEmptyLineGap = 2;
inline constexpr int kCommentGap = 4;
inline constexpr int kTitleGap = 64;
inline constexpr int kEdgeGap = 1 << 20;  // Before the first row, and after the last.

struct PlacedRow : Row {
  int gap = 0;  // Above it.
  std::uint64_t line = 0;
  std::uint32_t fault_column = 0;
  std::string text = {};  // What to copy for it, if records are copied.
};

// The rows that have been seen and are not yet part of a record. Never empty.
using Rows = std::span<const PlacedRow>;

// The gap below the first `count` rows; 0 if there are not so many.
inline int gap_after(Rows rows, std::size_t count) {
  return count < rows.size() ? rows[count].gap : count == rows.size() ? kEdgeGap : 0;
}

}  // namespace nonet::text

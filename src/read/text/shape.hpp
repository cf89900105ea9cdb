// Large files repeat one shape of line. Once the rules have accepted a line, those like it can be
// read by a short cut that gives the same records.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <nonet/grid.hpp>

namespace nonet::read {

struct Syntax;

// [LABEL,]...PUZZLE[,SOLUTION][,REMARKS] with any one separator.
struct Shape {
  bool bare = true;  // There are no labels or remarks, and a solution follows a comma.
  bool has_answer = false;
  char separator = ',';
  std::size_t labels = 0;
  const Syntax* syntax = nullptr;  // Unless it is bare.
};

// The first cell of a region has a neighbour like it, and that of a solution has not.
inline bool may_be_map(const Grid& full) { return full[0] == full[1] || full[0] == full[9]; }

// That of a line which the rules have read, if it has one. The answer may be empty.
std::optional<Shape> shape_of(std::string_view line, std::string_view puzzle,
                              std::string_view answer);

struct LabelledLine {
  std::size_t size = 0;     // With its line break.
  std::string_view before;  // The record's source is these two, joined.
  std::string_view after;
};

// Reads the first line of `text` if it plainly has the shape. In any doubt, it leaves it to the
// rules.
std::optional<LabelledLine> read_labelled_line(const Shape& shape, std::string_view text,
                                               Grid& puzzle, Grid& answer);

}  // namespace nonet::read

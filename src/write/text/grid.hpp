// Writing grids at the end of a string. Nothing here adds a last newline.
#pragma once

#include <string>

#include <nonet/text.hpp>

namespace nonet::text {

constexpr bool spans_lines(Layout layout) {
  return layout != Layout::line && layout != Layout::marks;
}

void append(std::string& out, const Grid& grid, Layout layout);
void append(std::string& out, const Marks& marks);

// The `pretty` layout, with the cells that `givens` leaves blank set apart.
void append_pretty(std::string& out, const Grid& grid, const Grid& givens, bool colour);

}  // namespace nonet::text

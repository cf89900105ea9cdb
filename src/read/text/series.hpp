// Grids that follow each other with nothing between them. A lost or an extra row would shift all
// the later ones, and only their digits can show where it is.
#pragma once

#include <vector>

#include "read/text/row.hpp"

namespace nonet::read {

// So many grids are held back, to see that the later ones still make sense.
inline constexpr std::size_t kGridsInSight = 64;

// The rows of the next record.
struct Cut {
  std::size_t rows;
  bool damaged = false;
};

// How many of the first rows have one kind of gap between them.
std::size_t length_of_series(Rows rows);

// How to cut a series, or as much of it as is certain. `ends` says that it has no more rows.
std::vector<Cut> cut_series(Rows series, bool ends, const Syntax& syntax);

// Whether some grid of a series has no solution, as a shifted one seldom has.
bool may_be_shifted(Rows series, const Syntax& syntax);

}  // namespace nonet::read

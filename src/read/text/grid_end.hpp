// Where the first grid of some rows ends, even if it is damaged. The guide is the width of the
// gaps: what parts two grids is no narrower than any gap inside one.
#pragma once

#include <cstddef>

#include "read/text/row.hpp"

namespace nonet::read {

// A grid's rows, with one kind of gap between bands, and one that is no wider between other rows.
bool starts_with_regular_grid(Rows rows, const Syntax& syntax);

// The side of the square board of another size with which the rows start, or 0.
std::size_t other_board_side(Rows rows, const Syntax& syntax);

std::size_t rows_in_first_grid(Rows rows, const Syntax& syntax);

}  // namespace nonet::read

// Reads the rows of one grid as a record.
#pragma once

#include <span>

#include "read/text/draft.hpp"
#include "read/text/placed_row.hpp"

namespace nonet::text {

// Whether the first nine rows each have their number or letter before their cells.
bool starts_with_numbered_rows(Rows rows);

// Makes them the draft's puzzle, or says what is wrong with them.
void read_drawn_grid(std::span<PlacedRow> rows, Draft& draft);

}  // namespace nonet::text

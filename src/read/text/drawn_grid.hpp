// Reads the rows of one grid as a record.
#pragma once

#include <span>

#include "read/text/row.hpp"

namespace nonet::read {

// Whether the rows of the first grid each have their number or letter before their cells.
bool starts_with_numbered_rows(Rows rows, const Syntax& syntax);

// Makes them the record's puzzle, or says what is wrong with them.
void read_drawn_grid(std::span<Row> rows, const Syntax& syntax, Record& record);

}  // namespace nonet::read

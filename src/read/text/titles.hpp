// The lines that hold no cells, although some of them look as if they did.
#pragma once

#include <optional>
#include <string_view>

#include "read/text/pairing.hpp"
#include "read/text/syntax.hpp"

namespace nonet::read {

// The kind of record whose place these words hold, such as "no solution", if any.
std::optional<Kind> kind_held_by(std::string_view words);

// The same for the status of a table's row. A puzzle with several solutions is still a puzzle.
std::optional<Kind> kind_of_row(std::string_view status, bool has_puzzle);

// Such as #REF!, #N/A and NaN, which stand where a table has lost a value.
bool is_lost_value(std::string_view field);
Fault lost_value(std::string_view field);

// Whether a line would be a row or a puzzle if this sign were a blank.
bool is_blank_in(std::string_view line, char sign, const Syntax& syntax);

// A line that starts with `#`, `%`, `//` or `<!--`, unless that sign is part of a record's first
// field: an id, a spreadsheet's error or a cell.
bool is_comment(std::string_view line, bool in_table, const Syntax& syntax);

// A line with no digit that is drawn across a grid.
bool is_border(std::string_view line, const Syntax& syntax);

// The header of a table with a column for each cell, such as "c0,c1,...,c80".
bool numbers_all_cells(std::string_view line, const Syntax& syntax);

// Such as "*** 2 ***".
bool is_starred_number(std::string_view line);

// Such as "2026-01-02 12:30", "2.1.2026" and "20260102".
bool starts_with_date(std::string_view line);

// What the words of a line say of the grid in it or below it.
Label label_of(std::string_view line);

// The same for a run, which may also be the value of any key or the item of a list, as in YAML.
Label label_of_run(std::string_view run, std::string_view line);

}  // namespace nonet::read

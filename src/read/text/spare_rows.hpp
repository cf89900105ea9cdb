// Lines that look like rows and belong to no grid: a heading of columns, a title, and an unused row
// of a spreadsheet. Only the rows around them show which they are.
#pragma once

#include <cstddef>
#include <optional>

#include "read/text/row.hpp"

namespace nonet::read {

// Enough to tell vacant rows that come after each grid from blank rows that come by chance.
inline constexpr std::size_t kRowsToJudgeVacancy = 100;

// Whether a row's last cells are the numbers from `first` on.
bool numbers_the_columns(const Row& row, int first, const Syntax& syntax);

// A row above or below the first grid that is clearly none of its own.
std::optional<std::size_t> find_spare_row(Rows rows, const Syntax& syntax);

// Whether only what follows can show if there is one.
bool may_have_spare_row(Rows rows, const Syntax& syntax);

// Whether a row of blanks in this row's layout looks just like something that is no row.
inline bool may_have_vacant_rows(const Row& row) { return row.in_sheet() || row.dashed; }

}  // namespace nonet::read

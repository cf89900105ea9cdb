// Whether a line that is no good row was meant as one, or is a title.
#pragma once

#include <cstdint>
#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

enum class Likeness : std::uint8_t {
  none,
  faint,  // It is a row only where one is due.
  clear,
};

// Whether text has so many cells among its words that it must be read or reported: all but one of
// a row's, each standing alone, or nearly all of a puzzle's, in triads or rows.
bool holds_cells(std::string_view text, const Syntax& syntax);

// Whether text has nearly all the cells of a puzzle, in any of those ways.
bool holds_a_puzzles_cells(std::string_view text, const Syntax& syntax);

// `words` and `cells` are the line, cut in those two ways.
Likeness likeness_of(std::string_view line, const Words& words, const Words& cells,
                     const Syntax& syntax);

}  // namespace nonet::read

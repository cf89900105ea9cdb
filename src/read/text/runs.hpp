// A run is a puzzle written in one piece: its cells, its pencil marks, or a code of some `Format`.
#pragma once

#include <optional>
#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

// Those of a line, in order. Anything but a letter or a cell's symbol ends a run of cells. A dash
// is a blank in a run that has digits and no other blank.
Words find_runs(std::string_view line, const Syntax& syntax);

// The digits of a run that has a symbol for each cell. Empty for any other.
Digits cells_in(std::string_view run, const Syntax& syntax);

// Makes a run the record's puzzle.
std::optional<Fault> read_run(std::string_view run, const Syntax& syntax, Record& record);

// The first word of `text` that is no run but was surely meant as one.
std::optional<std::string_view> find_damaged_run(std::string_view text, const Syntax& syntax);

// Whether `text` has a run, good or damaged.
bool could_hold_run(std::string_view text, const Syntax& syntax);

// Why a word is no run.
Fault why_no_run(std::string_view word, const Syntax& syntax);

}  // namespace nonet::read

// A run is a puzzle written in one piece: 81 cell symbols, or 729 for pencil marks.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/text/draft.hpp"
#include "read/text/symbols.hpp"

namespace nonet::text {

inline constexpr std::size_t kMarksSize = 9 * kCells;

// Fills `runs` with those of a line. Anything but a letter or a cell symbol ends a run. A dash is
// a blank in a run that has digits and no other blank.
void find_runs(std::string_view line, Words& runs);

// The grid of a run of 81.
Grid grid_of(std::string_view run);

// Makes a run of either size the draft's puzzle.
std::optional<Fault> read_run(std::string_view run, Draft& draft);

// The first word of `text` that is no run but was surely meant as one.
std::optional<std::string_view> find_damaged_run(std::string_view text);

// Whether `text` has a run, good or damaged.
bool could_hold_run(std::string_view text);

// Why a word is no run.
Fault diagnose(std::string_view word);

// Why the first character of `text` cannot be a cell.
Fault strange_symbol(std::string_view text);

// The complaint about a board with this many cells in a row.
std::string other_board(std::size_t side);

// "1 cell", "8 cells".
std::string counted(std::size_t number, std::string_view noun);

}  // namespace nonet::text

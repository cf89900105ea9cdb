// What a player has written on a puzzle. It travels with a record as the fields `entries` and
// `marks`, which is how JSON and CSV have it to begin with.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <nonet/game.hpp>

#include "read/text/draft.hpp"

namespace nonet::text {

struct Progress {
  Grid entries = {};
  std::optional<Marks> marks = {};
  // Some programs save the candidates that were struck out, and not those that are left.
  std::array<DigitSet, kCells> struck = {};

  // Marks with no digit in any cell, if there were none so far.
  Marks& written_marks();
  void add_to(Draft& draft);
};

// Writes the progress in some fields over that of `game`. Returns what is wrong with them, if
// anything.
std::string take_progress(const Fields& fields, Game& game);

// The game in a record that is a puzzle.
Parsed<Game> game_of(const Record& record);

// Each of these reads one game into a draft, or makes it fail.

// A line of HoDoKu's library, ":code:digits:CELLS:DELETED:...".
bool is_hodoku_line(std::string_view line);
void read_hodoku_line(std::string_view line, Draft& draft);

// The value of OpenSudoku's `data` attribute, from just after its "version:".
void read_opensudoku_data(std::string_view data, Draft& draft);

}  // namespace nonet::text

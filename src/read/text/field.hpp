// The value of one column, or of one member of an object: a puzzle, an answer, or a player's work.
#pragma once

#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

// Makes the record's puzzle of a text that must hold one, in any layout. It keeps its place and its
// layout.
void read_field(std::string_view text, const Syntax& syntax, Record& record);

// These are for a record that is a puzzle, and read a grid of its size. Of several grids in an
// answer, such as a model's reply, the last full one counts.
void read_answer(std::string_view text, Record& record);
void take_answer(const Record& solution, Record& record);
// For a grid that no name calls the answer, so that there may be several.
void add_answer(const Digits& digits, Record& record);

// `role` is `entries` or `marks`. Entries are written over those that the record has.
void read_progress(Role role, std::string_view text, Record& record);

}  // namespace nonet::read

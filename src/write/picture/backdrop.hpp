// All of a puzzle's picture that stays the same while it is solved: the grid's lines, its regions
// and the marks of its rules. The printed picture and write/page/board.js both draw on this.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <nonet/variant.hpp>

#include "write/picture/canvas.hpp"

namespace nonet::write {

// Lengths are in units of which a cell has `kCell`, from the top left corner of the grid.
struct Backdrop {
  std::string svg = {};
  double margin = 0;  // On every side, for clues outside the grid.
  double foot = 0;    // Beneath that, for the names of rules that a mark alone would not tell.
  std::vector<Canvas::At> spots = {};  // Where in its cell each digit's pencil mark stands.
  double pitch = 0;                    // From one spot to the next.
};

Backdrop backdrop_of(const Variant& puzzle, Medium medium, bool with_foot = true);

// The width of the picture in cells, with the margins.
int cells_across(const Variant& puzzle);

// How each digit is written: as `chosen` or, if that is empty, 1 to 9 and then A, B, C...
std::vector<std::string> symbols_for(int size, std::span<const std::string> chosen);

}  // namespace nonet::write

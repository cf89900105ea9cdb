// Grids of any size, written at the end of a string. Nothing here adds a last newline.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "puzzle/record.hpp"

namespace nonet::write {

// For `pretty`: the puzzle whose boxes are drawn, and whose blanks are set apart if they are
// filled.
struct Frame {
  const Variant* puzzle = nullptr;  // Without one, the boxes are the usual ones.
  bool colour = false;
};

// How a digit is written, such as "7", "C" or "12".
std::string symbol_for(int digit, const Notation& notation);

// In the layout of `notation`.
void append_grid(std::string& out, std::span<const std::uint8_t> digits,
                 const Notation& notation = {}, const Frame& frame = {});

void append_marks(std::string& out, std::span<const std::uint32_t> candidates,
                  const Notation& notation = {});

// The digits of each cell side by side, in the frame of `pretty`. Blanks of the puzzle have colour.
void append_framed_marks(std::string& out, std::span<const std::uint32_t> candidates,
                         const Notation& notation, const Variant& puzzle, bool colour);

// A letter for each cell's region.
void append_labels(std::string& out, const Variant& puzzle);

// One line: of cells or, if those would lose something, of pencil marks.
std::string cells_of(const Variant& puzzle, Notation notation = {});

}  // namespace nonet::write

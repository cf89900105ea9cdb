// Drawings in the JSON of f-puzzles, for the rules that SudokuPad and the plain editor do not show.
#pragma once

#include <string>
#include <vector>

#include <nonet/variant.hpp>

#include "base/json.hpp"

namespace nonet::write {

// "R1C2", for a cell or a place just outside the grid.
std::string point_name(int row, int column);
Json cell_names(const std::vector<int>& cells, int size);

// Adds those that `root` has not yet.
void add_drawings(const Variant& puzzle, Json& root);

}  // namespace nonet::write

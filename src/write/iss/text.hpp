// Puzzles as the text of the Interactive Sudoku Solver (ISS), which can state every rule.
#pragma once

#include <string>

#include <nonet/variant.hpp>

namespace nonet::write {

// One line. It starts with .Shape, so that a file may list many.
std::string iss_text_of(const Variant& puzzle);

}  // namespace nonet::write

// Checks that a step's reason proves its result. It knows the rules of Sudoku and what
// docs/explaining.md says of patterns, and shares no code with the techniques.
#pragma once

#include <span>
#include <string>

#include <nonet/explain.hpp>

namespace nonet::proof {

// What is wrong with a step on a board, or nothing. The marks are taken as they stand: a filled
// cell rules nothing out until a step says so.
std::string fault_in(const Step& step, const Position& position);

// The same for each step in turn, with its number and title.
std::string fault_in(std::span<const Step> steps, Position position);

}  // namespace nonet::proof

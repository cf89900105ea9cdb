// What follows from a unique loop: the four types of step.
#pragma once

#include "logic/techniques.hpp"

namespace nonet::logic {

// Offers the steps of the loop through `cells`, which all hold both of `pair`.
void judge_loop(const Board& board, CellSet cells, DigitSet pair, const LoopVisitor& visit);

}  // namespace nonet::logic

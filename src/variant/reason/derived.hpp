// Statements that no clue makes, but that follow from comparing whole houses.
#pragma once

#include <vector>

#include "variant/reason/board.hpp"

namespace nonet::reason {

// The rule of 45: what is left of some houses once the sums of clues are taken away. Only those
// with few empty cells are kept.
std::vector<Statement> sums_in_one_house(const Board& board);
std::vector<Statement> sums_in_several_houses(const Board& board);

// The law of leftovers: some lines hold the same digits as the same number of other houses, and so
// do the cells that they do not share.
std::vector<Statement> leftovers_of(const Board& board);

}  // namespace nonet::reason

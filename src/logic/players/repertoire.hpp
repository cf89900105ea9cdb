// The players' style: its techniques, and the order in which they are tried.
#pragma once

#include <optional>
#include <vector>

#include "logic/moves.hpp"

namespace nonet::logic {

// Every technique of the style but trial, easiest first.
std::vector<Technique> players_techniques();

// The move that gets furthest by one technique, which is neither a single nor a forcing chain.
std::optional<Move> find_move_by(Technique technique, const Board& board);

// The next move on a board that has no hidden single, if there is one short of forcing chains.
// Techniques that are rated above `ceiling` are not tried.
std::optional<Move> find_players_move(const Board& board, int ceiling = kNoCeiling);

}  // namespace nonet::logic

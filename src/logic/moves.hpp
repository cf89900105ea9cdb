// The way through a puzzle, in either style.
#pragma once

#include <vector>

#include "logic/candidate_set.hpp"

namespace nonet::logic {

struct Move {
  Step step;
  // What its pattern rules out beyond `step.eliminations`, if that is known. A hint leaves out
  // steps, and then more of this is still on the board.
  CandidateSet reach = {};
};

// Finds moves and makes them on `board`.
std::vector<Move> make_moves(Board& board, const ExplainOptions& options);

}  // namespace nonet::logic

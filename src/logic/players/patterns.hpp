// The techniques of the players' style. Each offers every pattern that it sees. One that serves
// several techniques asks the choice which is wanted.
#pragma once

#include "logic/players/choice.hpp"

namespace nonet::logic {

// Those that the Explainer has too.
void offer_locking(const Board& board, Choice& choice);
void offer_naked_sets(const Board& board, Choice& choice, int size);
void offer_hidden_sets(const Board& board, Choice& choice, int size);
void offer_fish(const Board& board, Choice& choice, int size);
void offer_wings(const Board& board, Choice& choice, int size);
void offer_unique_loops(const Board& board, Choice& choice);
void offer_bug(const Board& board, Choice& choice);

void offer_remote_pairs(const Board& board, Choice& choice);
void offer_turbot_fish(const Board& board, Choice& choice);
void offer_empty_rectangles(const Board& board, Choice& choice);
void offer_w_wings(const Board& board, Choice& choice);
void offer_hidden_rectangles(const Board& board, Choice& choice);
void offer_finned_fish(const Board& board, Choice& choice, int size);
void offer_simple_colouring(const Board& board, Choice& choice);
void offer_sue_de_coq(const Board& board, Choice& choice);
void offer_als_xz(const Board& board, Choice& choice);
void offer_alternating_chains(const Board& board, Choice& choice);

}  // namespace nonet::logic

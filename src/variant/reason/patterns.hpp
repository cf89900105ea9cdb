// The techniques that need only houses and peers. Each returns the first step of its kind.
#pragma once

#include <optional>

#include "logic/scale.hpp"
#include "variant/reason/board.hpp"

namespace nonet::reason {

using Found = std::optional<Step>;

inline Step step_by(Technique technique) { return {technique, logic::difficulty_of(technique)}; }

// Whether a step is by a subset of cells, and not of digits.
bool is_naked_set(const Step& step);

// These look at one house.
Found find_last_value(const Board& board, int house);
Found find_hidden_single(const Board& board, int house);
// Pointing, claiming or a common peer.
Found find_locked(const Board& board, int house, Technique technique);
Found find_naked_set(const Board& board, int house, int count, Technique technique);
Found find_hidden_set(const Board& board, int house, int count, Technique technique);

Found find_naked_single(const Board& board);
Found find_fish(const Board& board, int count, Technique technique);
// An XY-wing or an XYZ-wing.
Found find_wing(const Board& board, Technique technique);
// The shortest X-chain, XY-chain or AIC.
Found find_chain(const Board& board);

}  // namespace nonet::reason

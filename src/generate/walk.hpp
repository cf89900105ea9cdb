// Finding puzzles that are too rare to be drawn, as collectors do: by going from a puzzle to its
// neighbours, and on from the most promising.
#pragma once

#include <cstdint>
#include <functional>

#include <nonet/generate.hpp>

#include "grid/random.hpp"

namespace nonet {

// Whether the recipe's puzzles are found so.
bool takes_a_walk(const Recipe& recipe);

// Whether only nested chains can tell if a puzzle has the recipe's rating.
bool needs_nested_rating(const Recipe& recipe);

// Each walk starts from puzzles of its own, so two walks do not end in relatives. Every puzzle that
// it meets, even again, is an attempt. It is watched by their number, and gives up if `watch`
// returns false.
Generated walk(const Recipe& recipe, Random random,
               const std::function<bool(std::uint64_t)>& watch);

}  // namespace nonet

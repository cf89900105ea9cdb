// Cuts the way to a digit down to the steps that it needs.
#pragma once

#include <vector>

#include "variant/reason/facts.hpp"

namespace nonet::reason {

// The moves lead from `start`, and only the last places a digit.
std::vector<Step> needed_steps(std::vector<Move> moves, const VariantPosition& start,
                               const Rulebook& book, Facts& facts);

}  // namespace nonet::reason

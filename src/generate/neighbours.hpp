// The puzzles that are one step from another.
#pragma once

#include <vector>

#include <nonet/generate.hpp>

namespace nonet {

// Every other puzzle with one solution that comes from taking a given away and adding one, with its
// solution. Their order is the same on every machine.
std::vector<Generated> neighbours_of(const Grid& puzzle, const Grid& solution);

}  // namespace nonet

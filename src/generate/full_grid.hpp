// Random full grids. Every valid grid is exactly as likely as every other.
#pragma once

#include <cstdint>
#include <vector>

#include <nonet/grid.hpp>

#include "grid/random.hpp"

namespace nonet {

Grid random_full_grid(Random& random);

// For a side of 4 or 6, with boxes of two rows.
std::vector<std::uint8_t> random_small_grid(int side, Random& random);

}  // namespace nonet

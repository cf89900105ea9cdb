// A count for each cell, shown as a heat map.
#pragma once

#include <cstdint>

namespace nonet::write {

struct Shade {
  int red;
  int green;
  int blue;
  bool dark;  // So text on it should be white.
};

// From pale yellow for the least count to deep red for `most`.
Shade shade_of(std::uint64_t count, std::uint64_t most);

}  // namespace nonet::write

// A count for each cell, shown as a heat map.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace nonet::formats {

struct Shade {
  int red;
  int green;
  int blue;
  bool dark;  // So text on it should be white.
};

// From pale yellow for the least count to deep red for `most`.
Shade shade_of(std::uint64_t count, std::uint64_t most);

// Nine rows of nine numbers, with no newline at the end. With `colour`, each is on its shade.
std::string heat_text(std::span<const std::uint64_t> heat, bool colour);

}  // namespace nonet::formats

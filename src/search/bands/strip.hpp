// What the sum over deals hands to a vector target.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace nonet::search::bands {

inline constexpr int kStrip = 32;

// Numbers of ways to fill a band's rows, once its columns are dealt. None is over 1,728.
struct alignas(64) Strip {
  std::array<std::int16_t, kStrip> ways;
};

// The deals of one stack, in runs that share the kind of their top box.
struct Runs {
  // With more, a run's sum might not fit in 32 bits.
  static constexpr std::uint32_t kLongest = 512;

  // A kind is given as the offset of its strip, in bytes.
  struct Run {
    std::uint32_t top;
    std::uint32_t length;
  };
  struct Rest {
    std::uint32_t middle;
    std::uint32_t bottom;
  };

  std::vector<Run> runs;
  std::vector<Rest> rests;
};

// For each band, a strip for each kind. Two neighbouring lanes share their number in the top band,
// which stands in the first of them, with 0 in the second.
using BandStrips = std::array<const Strip*, 3>;

}  // namespace nonet::search::bands

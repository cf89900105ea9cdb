// A series of generated puzzles, made in stretches on many threads and taken in order.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include <nonet/generate.hpp>

namespace nonet::stream {

struct Series {
  Recipe recipe;
  bool solved = false;  // Full grids, for which only the recipe's seed counts.
  std::uint64_t first = 0;
  std::uint64_t length = 1;
};

// Is given each stretch and the index at which it starts, on any thread. What it returns, if
// anything, is called in the order of the series.
using TakeStretch =
    std::function<std::function<void()>(std::uint64_t index, std::span<const Generated>)>;

// Makes the series up to the first puzzle that is given up on, and returns how many that is. The
// watcher hears of the series as a whole.
std::uint64_t make_series(const Series& series, int threads, const TakeStretch& take,
                          const GenerateWatcher& watcher);

}  // namespace nonet::stream

// Trying every candidate of one puzzle at once, each in a lane of its own.
#pragma once

#include "search/batch/sweep.hpp"

namespace nonet::search::NONET_NAMESPACE {

// The puzzle without the candidates from which so many sweeps lead to a contradiction.
inline Marks without_refuted(const Marks& puzzle, int sweeps) {
  struct Room {
    Planes planes;
    Sweeper sweeper;
    Survey survey;
  };
  const auto room = std::make_unique_for_overwrite<Room>();
  Marks rest = puzzle;
  for (int first = 0, end = 0; first < kCells; first = end) {
    for (int cell = 0; cell < kCells; ++cell) {
      for (int digit = 0; digit < 9; ++digit)
        room->planes.candidate(cell, digit) = Vector{} - (puzzle[cell].bits() >> digit & 1);
    }
    // Calls `visit` with the word and the bit of each trial's lane, for as many cells as fit.
    const auto for_each_trial = [&](auto visit) NONET_INLINE_LAMBDA {
      int lane = 0;
      for (end = first; end < kCells && lane + puzzle[end].size() <= kLanes; ++end) {
        if (puzzle[end].size() == 1) continue;
        for (const int digit : puzzle[end]) {
          visit(end, digit, lane / 64, std::uint64_t{1} << lane % 64);
          ++lane;
        }
      }
    };
    for_each_trial([&](int cell, int digit, int word, std::uint64_t bit) NONET_INLINE_LAMBDA {
      for (const int other : puzzle[cell] - DigitSet{digit})
        room->planes.candidate(cell, other - 1)[word] &= ~bit;
    });
    room->sweeper.propagate(room->planes, sweeps, /*thorough=*/false, room->survey);
    for_each_trial([&](int cell, int digit, int word, std::uint64_t bit) NONET_INLINE_LAMBDA {
      if ((room->survey.dead[word] & bit) != 0) rest[cell].erase(digit);
    });
  }
  return rest;
}

}  // namespace nonet::search::NONET_NAMESPACE

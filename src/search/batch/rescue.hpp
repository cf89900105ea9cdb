// Where the single engine takes over from a lane. Each function returns the guesses that it made.
#pragma once

#include "search/batch/pool.hpp"

namespace nonet::search::NONET_NAMESPACE {

// Up to this limit, a puzzle is little enough work for the single engine to do all of it.
inline constexpr std::uint64_t kFewSolutions = 2;

// Frees the lanes that have met too many dead ends. A search for few solutions starts afresh; a
// count keeps what it has, and skips those of the lane's branches that have no solution. While it
// has found none, it first asks whether there is any: one proof at the root saves one for each
// lane.
template <class Puzzle>
std::uint64_t rescue_stuck_lanes(Pool& pool, std::span<const Puzzle> puzzles, const Query& query) {
  std::uint64_t guesses = 0;
  const auto is_stuck = [&](Lane lane) {
    return std::cmp_greater_equal(pool.dead_ends(lane), query.patience);
  };
  for_each_lane(lanes_where(pool.busy(), is_stuck), [&](Lane lane) {
    const Vector itself = lanes_where(pool.busy(), [&](Lane other) { return other == lane; });
    if (count_lanes(itself) == 0) return;  // Another lane's rescue has settled its puzzle.
    const std::size_t puzzle = pool.puzzle(lane);
    SingleEngine single(query);
    single.be_wary();
    const bool afresh = query.limit <= kFewSolutions && pool.wanted(lane) > 0;
    if (afresh) pool.results().set(puzzle, single.answer(puzzles[puzzle], query.limit));
    if (afresh || pool.wanted(lane) == 0 ||
        (pool.wanted(lane) == query.limit && single.search(puzzles[puzzle], 1).solutions == 0)) {
      pool.release(
          lanes_where(pool.busy(), [&](Lane other) { return pool.puzzle(other) == puzzle; }));
    } else {
      bool barren = true;
      do {
        barren = single.search(marks_of(pool.planes.get(lane)), 1).solutions == 0;
      } while (barren && pool.backtrack(lane));
      if (barren) pool.release(itself);
      pool.dead_ends(lane) = 0;
    }
    guesses += single.guesses();
  });
  return guesses;
}

// Does all that is left in the pool.
inline std::uint64_t finish_without_lanes(Pool& pool, const Query& query) {
  std::uint64_t guesses = 0;
  for_each_lane(pool.busy(), [&](Lane lane) {
    SingleEngine single(query);
    for (bool more = true; more && pool.wanted(lane) > 0; more = pool.backtrack(lane)) {
      pool.results().add(pool.puzzle(lane),
                         single.answer(marks_of(pool.planes.get(lane)), pool.wanted(lane)));
    }
    guesses += single.guesses();
  });
  pool.release(pool.busy());
  return guesses;
}

}  // namespace nonet::search::NONET_NAMESPACE

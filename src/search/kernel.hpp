// The whole kernel: both engines, and the choice between them.
//
// It is compiled once for each target, in the namespace NONET_NAMESPACE, after simd/prelude.hpp and
// the target's primitives.
#pragma once

#include "search/bands/products.hpp"
#include "search/batch/easy.hpp"
#include "search/batch/search.hpp"
#include "search/batch/trials.hpp"
#include "search/single/search.hpp"

namespace nonet::search::NONET_NAMESPACE {

// A count is worth spreading over the lanes from about this many solutions.
inline constexpr std::uint64_t kManySolutions = 256;

template <class Puzzle>
Effort search_in_lanes(std::span<const Puzzle> puzzles, const Query& query,
                       const Results& results) {
#ifdef _WIN32
  // Its heap gives so large a block back to the system, and each batch would page it in anew.
  // A watcher may start a search of its own, so the search that it watches cannot use this one.
  thread_local const auto room = std::make_unique_for_overwrite<std::optional<BatchEngine>>();
  if (query.watcher == nullptr) return room->emplace(query, results).search(puzzles);
#endif
  return std::make_unique<BatchEngine>(query, results)->search(puzzles);
}

inline Outcome search_one(const Marks& puzzle, const Query& query) {
  Outcome outcome = SingleEngine(query).answer(puzzle, std::min(query.limit, kManySolutions));
  if (outcome.solutions == kManySolutions && query.limit > kManySolutions) {
    search_in_lanes(std::span(&puzzle, 1), query, {&outcome.solutions});
  }
  return outcome;
}

template <class Puzzle>
Effort search_many(std::span<const Puzzle> puzzles, const Query& query, const Results& results) {
  if (puzzles.size() >= kFewLanes || (query.limit > kManySolutions && !puzzles.empty())) {
    return search_in_lanes(puzzles, query, results);
  }
  Effort effort;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    SingleEngine single(query);
    results.set(i, single.answer(puzzles[i], query.limit));
    effort.guesses += single.guesses();
  }
  return effort;
}

inline Effort search_grids(std::span<const Grid> puzzles, const Query& query,
                           const Results& results) {
  if (!EasySolver::suits(puzzles)) return search_many(puzzles, query, results);
  std::vector<std::uint32_t> left;
  const std::size_t taken = std::make_unique<EasySolver>()->solve(puzzles, results, left);

  // The few that were left are copied together, and the rest are searched where they are.
  std::vector<Grid> open(left.size());
  for (std::size_t i = 0; i < left.size(); ++i) open[i] = puzzles[left[i]];
  std::vector<std::uint64_t> counts(left.size());
  std::vector<Grid> firsts(left.size());
  Effort effort = search_many<Grid>(open, query, {counts.data(), firsts.data()});
  for (std::size_t i = 0; i < left.size(); ++i) results.set(left[i], {counts[i], firsts[i]});
  const Results rest = {results.solutions + taken,
                        results.firsts == nullptr ? nullptr : results.first(taken), results.stride,
                        results.as_lines};
  effort.guesses += search_many(puzzles.subspan(taken), query, rest).guesses;
  return effort;
}

inline void list_in_order(const Marks& puzzle, const Visitor& visit) {
  SingleEngine(Query{}).list_in_order(puzzle, visit);
}

constexpr Engine engine_named(std::string_view target) {
  return {target,        search_one, search_grids, search_many<Marks>,
          list_in_order, add_rows,   sum_products, without_refuted};
}

}  // namespace nonet::search::NONET_NAMESPACE

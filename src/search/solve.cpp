// The public functions, each a query to the engine and a way to read its outcomes.
#include <nonet/solve.hpp>

#include <algorithm>
#include <cstring>
#include <vector>

#include <nonet/figures.hpp>

#include "search/engine.hpp"
#include "search/large_count.hpp"
#include "search/many.hpp"

namespace nonet {
namespace {

using search::engine;
using search::Order;
using search::Outcome;
using search::Query;
using search::Results;

constexpr Query kAny = {.limit = 1};
constexpr Query kSmallest = {.limit = 1, .order = Order::smallest_first};
constexpr Query kUpToTwo = {.limit = 2};

constexpr Query up_to(std::uint64_t limit) { return {.limit = limit == 0 ? UINT64_MAX : limit}; }

Effort run(std::span<const Grid> puzzles, const Query& query, const Results& results) {
  return engine().search_grids(puzzles, query, results);
}
Effort run(std::span<const Marks> puzzles, const Query& query, const Results& results) {
  return engine().search_marks(puzzles, query, results);
}

// Calls `search(puzzles, results, solutions)` for each piece of both spans, with room to count the
// solutions of each puzzle. The pieces keep that room, and any copies, small.
template <class Puzzle, class Result, class Search>
Effort in_pieces(std::span<const Puzzle> puzzles, std::span<Result> results, Search search) {
  constexpr std::size_t kMostAtOnce = 1 << 15;
  const std::size_t size = std::min(puzzles.size(), results.size());
  std::vector<std::uint64_t> solutions(std::min(size, kMostAtOnce));
  Effort effort;
  for (std::size_t start = 0; start < size; start += kMostAtOnce) {
    const std::size_t length = std::min(size - start, kMostAtOnce);
    effort.guesses +=
        search(puzzles.subspan(start, length), results.subspan(start, length), solutions.data())
            .guesses;
  }
  return effort;
}

bool has_clash(const Grid& puzzle) { return find_clash(puzzle).has_value(); }
bool has_clash(const Marks& puzzle) { return has_clash(puzzle.singles()); }

template <class Puzzle>
Verdict verdict_of(const Puzzle& puzzle, std::uint64_t up_to_two) {
  if (up_to_two == 0) return has_clash(puzzle) ? Verdict::clash : Verdict::none;
  return up_to_two == 1 ? Verdict::unique : Verdict::multiple;
}

// Searching in order is slow to prove that there is no other solution, so it is kept for the
// puzzles that are known to have several.
template <class Puzzle>
Effort run_for_smallest(std::span<const Puzzle> puzzles, const Results& results) {
  Effort effort = run(puzzles, kUpToTwo, results);
  std::vector<Puzzle> ambiguous;
  ambiguous.reserve(std::count(results.solutions, results.solutions + puzzles.size(), 2));
  if (ambiguous.capacity() == 0) return effort;
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    if (results.solutions[i] == 2) ambiguous.push_back(puzzles[i]);
  }
  std::vector<std::uint64_t> found(ambiguous.size());
  std::vector<std::uint8_t> smallest(ambiguous.size() * results.stride);
  const Results settled = {found.data(), smallest.data(), results.stride, results.as_lines};
  effort.guesses += run(ambiguous, kSmallest, settled).guesses;
  for (std::size_t i = 0, next = 0; i < puzzles.size(); ++i) {
    if (results.solutions[i] == 2) std::memcpy(results.first(i), settled.first(next++), kCells);
  }
  return effort;
}

template <class Puzzle>
Effort solve_each(std::span<const Puzzle> all, std::span<Solution> all_results) {
  return in_pieces(all, all_results, [](auto puzzles, auto results, std::uint64_t* solutions) {
    const Effort effort =
        run_for_smallest(puzzles, {solutions, &results[0].grid, sizeof(Solution)});
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      results[i].verdict = verdict_of(puzzles[i], solutions[i]);
      if (solutions[i] == 0) results[i].grid = {};
    }
    return effort;
  });
}

template <class Puzzle>
Effort solve_any_each(std::span<const Puzzle> all, std::span<std::optional<Grid>> all_results) {
  return in_pieces(all, all_results, [](auto puzzles, auto results, std::uint64_t* solutions) {
    for (std::optional<Grid>& result : results) result.emplace();
    const Effort effort = run(puzzles, kAny, {solutions, &*results[0], sizeof results[0]});
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      if (solutions[i] == 0) results[i].reset();
    }
    return effort;
  });
}

template <class Puzzle>
Effort check_each(std::span<const Puzzle> all, std::span<Verdict> all_results) {
  return in_pieces(all, all_results, [](auto puzzles, auto results, std::uint64_t* solutions) {
    const Effort effort = run(puzzles, kUpToTwo, {solutions});
    for (std::size_t i = 0; i < puzzles.size(); ++i)
      results[i] = verdict_of(puzzles[i], solutions[i]);
    return effort;
  });
}

// Up to the default limit, solutions are always visited. Beyond it, only until they prove many.
constexpr std::uint64_t first_limit(std::uint64_t limit) {
  return limit != 0 && limit <= kDefaultCountLimit ? limit : search::kLargeCount;
}

// The watcher is never told of fewer solutions than before, although each method starts from none.
search::LargeCount count_on_one_thread(const Marks& puzzle, std::uint64_t limit,
                                       const CountWatcher& watcher) {
  std::uint64_t most = 0;
  bool stopped = false;
  const auto watch = [&](std::uint64_t solutions) {
    most = std::max(most, solutions);
    stopped = stopped || (watcher && !watcher(most));
    return !stopped;
  };
  const auto visit = [&](std::uint64_t up_to) {
    return search::count_by_visiting(puzzle, up_to, watcher ? watch : watcher);
  };
  const Count few = visit(first_limit(limit));
  if (stopped || !few.limit_reached || few.solutions == limit)
    return {search::BigCount(few.solutions), few.limit_reached};
  most = few.solutions;
  const auto watch_sum = [&](const search::bands::Progress& progress) {
    return watch(progress.solutions.saturated());
  };
  const search::LargeCount all = search::count_large(puzzle, limit, visit, {.watch = watch_sum});
  return stopped ? search::LargeCount{search::BigCount(most), true} : all;
}

template <class Puzzle>
Effort count_each(std::span<const Puzzle> all, std::span<Count> all_results, std::uint64_t limit) {
  const Query query = up_to(first_limit(limit));
  return in_pieces(all, all_results, [&](auto puzzles, auto results, std::uint64_t* solutions) {
    const Effort effort = run(puzzles, query, {solutions});
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      results[i] = {solutions[i], solutions[i] == query.limit};
      if (results[i].limit_reached && query.limit != limit) results[i] = count(puzzles[i], limit);
    }
    return effort;
  });
}

}  // namespace

Effort search::find_any(std::span<const Grid> puzzles, const Results& results) {
  return run(puzzles, kAny, results);
}
Effort search::find_any(std::span<const Marks> puzzles, const Results& results) {
  return run(puzzles, kAny, results);
}
Effort search::find_smallest(std::span<const Grid> puzzles, const Results& results) {
  return run_for_smallest(puzzles, results);
}
Effort search::find_smallest(std::span<const Marks> puzzles, const Results& results) {
  return run_for_smallest(puzzles, results);
}

std::string_view name(Verdict verdict) {
  switch (verdict) {
    case Verdict::none: return "none";
    case Verdict::unique: return "unique";
    case Verdict::multiple: return "multiple";
    case Verdict::clash: return "clash";
  }
  return {};
}

Solution solve(const Marks& puzzle) {
  const Outcome outcome = engine().search_one(puzzle, kUpToTwo);
  Solution result = {verdict_of(puzzle, outcome.solutions),
                     outcome.solutions > 0 ? outcome.first : Grid{}};
  if (result.verdict == Verdict::multiple)
    result.grid = engine().search_one(puzzle, kSmallest).first;
  return result;
}
Effort solve(std::span<const Grid> puzzles, std::span<Solution> results) {
  return solve_each(puzzles, results);
}
Effort solve(std::span<const Marks> puzzles, std::span<Solution> results) {
  return solve_each(puzzles, results);
}

std::optional<Grid> solve_any(const Marks& puzzle) {
  const Outcome outcome = engine().search_one(puzzle, kAny);
  return outcome.solutions == 0 ? std::nullopt : std::optional(outcome.first);
}
Effort solve_any(std::span<const Grid> puzzles, std::span<std::optional<Grid>> results) {
  return solve_any_each(puzzles, results);
}
Effort solve_any(std::span<const Marks> puzzles, std::span<std::optional<Grid>> results) {
  return solve_any_each(puzzles, results);
}

Verdict check(const Marks& puzzle) {
  return verdict_of(puzzle, engine().search_one(puzzle, kUpToTwo).solutions);
}
Effort check(std::span<const Grid> puzzles, std::span<Verdict> results) {
  return check_each(puzzles, results);
}
Effort check(std::span<const Marks> puzzles, std::span<Verdict> results) {
  return check_each(puzzles, results);
}

Count search::count_by_visiting(const Marks& puzzle, std::uint64_t limit,
                                const CountWatcher& watcher) {
  bool stopped = false;
  const CountWatcher relay = [&](std::uint64_t solutions) {
    return !(stopped = !watcher(solutions));
  };
  Query query = up_to(limit);
  if (watcher) query.watcher = &relay;
  const std::uint64_t solutions = engine().search_one(puzzle, query).solutions;
  return {solutions, stopped || solutions == query.limit};
}

Count count(const Marks& puzzle, std::uint64_t limit, const CountWatcher& watcher) {
  const auto [solutions, limit_reached] = count_on_one_thread(puzzle, limit, watcher);
  return {solutions.saturated(), limit_reached || !solutions.narrow()};
}
std::optional<std::string> count_in_figures(const Marks& puzzle, const CountWatcher& watcher) {
  const auto [solutions, stopped] = count_on_one_thread(puzzle, 0, watcher);
  return stopped ? std::nullopt : std::optional(solutions.figures());
}
Effort count(std::span<const Grid> puzzles, std::span<Count> results, std::uint64_t limit) {
  return count_each(puzzles, results, limit);
}
Effort count(std::span<const Marks> puzzles, std::span<Count> results, std::uint64_t limit) {
  return count_each(puzzles, results, limit);
}

void for_each_solution(const Marks& puzzle, const std::function<bool(const Grid&)>& visit) {
  if (visit) engine().list_in_order(puzzle, visit);
}

std::string_view vector_target() { return engine().target; }

}  // namespace nonet

// Solving, checking and counting.
//
// Each job comes for one puzzle and for a span of them. Give the span as many puzzles as you have:
// it is searched hundreds at a time, which is several times faster than a call for each. It writes
// the i-th result for the i-th puzzle, and stops at the end of the shorter span.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include <nonet/grid.hpp>

namespace nonet {

/// What a search proved about a puzzle.
enum class Verdict : std::uint8_t {
  none,      ///< It has no solution, although no two givens conflict.
  unique,    ///< It has exactly one solution.
  multiple,  ///< It has two or more.
  clash,     ///< It has no solution, because two givens conflict: see `find_clash`.
};

/// The verdict's name: "none", "unique", "multiple" or "clash".
[[nodiscard]] std::string_view name(Verdict verdict);

struct Solution {
  Verdict verdict = Verdict::none;
  /// The lexicographically smallest solution. All blank if there is none.
  Grid grid;

  /// Whether there is a solution.
  constexpr explicit operator bool() const {
    return verdict == Verdict::unique || verdict == Verdict::multiple;
  }
  friend constexpr bool operator==(const Solution&, const Solution&) = default;
};

struct Count {
  std::uint64_t solutions = 0;
  /// Counting stopped at `solutions`; there may be more.
  bool limit_reached = false;

  friend constexpr bool operator==(const Count&, const Count&) = default;
};

/// The work that a span of puzzles took. It may differ between CPUs and versions.
struct Effort {
  std::uint64_t guesses = 0;
};

/// The lexicographically smallest solution, and whether it is the only one.
[[nodiscard]] Solution solve(const Marks& puzzle);
Effort solve(std::span<const Grid> puzzles, std::span<Solution> results);
Effort solve(std::span<const Marks> puzzles, std::span<Solution> results);

/// Whichever solution is found first. Which one may differ between CPUs, versions and batches.
[[nodiscard]] std::optional<Grid> solve_any(const Marks& puzzle);
Effort solve_any(std::span<const Grid> puzzles, std::span<std::optional<Grid>> results);
Effort solve_any(std::span<const Marks> puzzles, std::span<std::optional<Grid>> results);

/// Whether there is no solution, one, or several.
[[nodiscard]] Verdict check(const Marks& puzzle);
Effort check(std::span<const Grid> puzzles, std::span<Verdict> results);
Effort check(std::span<const Marks> puzzles, std::span<Verdict> results);

inline constexpr std::uint64_t kDefaultCountLimit = 1'000'000;

/// Is told every few milliseconds how many solutions a long count has found so far. If it returns
/// false, the count stops there, with `limit_reached` set.
using CountWatcher = std::function<bool(std::uint64_t solutions)>;

/// The number of solutions, up to `limit`. A limit of 0 stands for `UINT64_MAX`.
[[nodiscard]] Count count(const Marks& puzzle, std::uint64_t limit = kDefaultCountLimit,
                          const CountWatcher& watcher = {});
Effort count(std::span<const Grid> puzzles, std::span<Count> results,
             std::uint64_t limit = kDefaultCountLimit);
Effort count(std::span<const Marks> puzzles, std::span<Count> results,
             std::uint64_t limit = kDefaultCountLimit);

/// Calls `visit` with every solution, smallest first, until it returns false.
void for_each_solution(const Marks& puzzle, const std::function<bool(const Grid&)>& visit);

/// The name of the vector code in use, such as "avx512", "avx2", "sse2" or "neon". It is the best
/// that the CPU has, unless the environment variable NONET_TARGET names another that it can run.
[[nodiscard]] std::string_view vector_target();

}  // namespace nonet

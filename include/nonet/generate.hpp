// Making puzzles, and taking the redundant givens out of them.
//
// As with solving, the calls for a span are several times faster than a call for each puzzle.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include <nonet/grid.hpp>
#include <nonet/rate.hpp>
#include <nonet/solve.hpp>

namespace nonet {

/// What leaves the pattern of a puzzle's givens unchanged.
enum class Symmetry : std::uint8_t {
  none,
  rotate180,  ///< A half turn.
  rotate90,   ///< A quarter turn.
  mirror,     ///< Swapping left and right.
  diagonal,   ///< Swapping rows and columns.
};

/// The symmetry's name, as it is spelled above.
[[nodiscard]] std::string_view name(Symmetry symmetry);

/// The whole numbers from `least` to `most`, both included.
struct Range {
  int least = 0;
  int most = 0;

  [[nodiscard]] constexpr bool contains(int number) const {
    return least <= number && number <= most;
  }
  friend constexpr bool operator==(Range, Range) = default;
};

/// The ratings of a band, in tenths.
constexpr Range ratings_of(Band band) {
  constexpr std::array<Range, 4> kBands = {{{0, 14}, {15, 24}, {25, 49}, {50, kNoCeiling}}};
  return kBands[static_cast<std::size_t>(band)];
}

inline constexpr std::uint64_t kDefaultAttempts = 1'000'000;

/// Defines an endless series of puzzles, the same on every machine.
struct Recipe {
  std::uint64_t seed = 0;
  Symmetry symmetry = Symmetry::none;
  /// Puzzles are minimal: no given, or symmetric group of givens, can go. But so few minimal
  /// puzzles have over 28 givens that a range which starts above that is filled evenly instead.
  Range givens = {0, kCells};
  /// In tenths, on the scale of `rate`: {25, 49} is 2.5 to 4.9. A puzzle that is rated only "at
  /// least" is taken only if the range ends at `kNoCeiling`.
  std::optional<Range> rating = std::nullopt;
  /// How many candidates to try for one puzzle before giving up.
  std::uint64_t attempts = kDefaultAttempts;
  /// Unless `none`: the puzzle's hardest step in `Style::players` is by this technique.
  Technique technique = Technique::none;
};

struct Generated {
  Grid puzzle;                 ///< It has exactly one solution. All blank if none was found.
  Grid solution;               ///< All blank if no puzzle was found.
  std::uint64_t attempts = 0;  ///< How many candidates it took.

  /// Whether a puzzle was found.
  constexpr explicit operator bool() const { return solution[0] != 0; }
  friend constexpr bool operator==(const Generated&, const Generated&) = default;
};

/// Why no puzzle can meet the recipe, or nothing if one may. `generate` gives up on such at once.
[[nodiscard]] std::optional<std::string_view> why_impossible(const Recipe& recipe);

/// Is told, after every thousand candidates or so, how many puzzles at the start of the span are
/// ready and how many attempts the next has had. If it returns false, the work stops there.
using GenerateWatcher = std::function<bool(std::size_t ready, std::uint64_t attempts)>;

/// The puzzle at `index` in the recipe's series.
[[nodiscard]] Generated generate(const Recipe& recipe, std::uint64_t index = 0);

/// Fills `results` with the series from `first_index` on, and returns how many were made. It stops
/// at the first puzzle that it gives up on; that result and all after it are blank.
std::size_t generate(const Recipe& recipe, std::span<Generated> results,
                     std::uint64_t first_index = 0, const GenerateWatcher& watcher = {});

/// The full grid at `index` in the seed's series. All grids are equally likely.
[[nodiscard]] Grid generate_solved(std::uint64_t seed, std::uint64_t index = 0);

struct Minimized {
  Verdict verdict = Verdict::none;  ///< Of the puzzle as it was given.
  Grid puzzle;                      ///< All blank unless the verdict is `unique`.

  /// Whether the puzzle could be minimised.
  constexpr explicit operator bool() const { return verdict == Verdict::unique; }
  friend constexpr bool operator==(const Minimized&, const Minimized&) = default;
};

/// Drops givens until none can go without a second solution appearing. They are tried in one fixed
/// order or, with a seed, in an order drawn from the seed and the index. The i-th puzzle of a span
/// has the index `first_index + i`.
[[nodiscard]] Minimized minimize(const Grid& puzzle,
                                 std::optional<std::uint64_t> seed = std::nullopt,
                                 std::uint64_t index = 0);
void minimize(std::span<const Grid> puzzles, std::span<Minimized> results,
              std::optional<std::uint64_t> seed = std::nullopt, std::uint64_t first_index = 0);

}  // namespace nonet

// How hard a puzzle is for a person, on the scale of Sudoku Explainer 1.2.1.
//
// Ratings are whole numbers of tenths: 72 is what puzzle makers write as 7.2.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>
#include <string_view>

#include <nonet/grid.hpp>
#include <nonet/solve.hpp>

namespace nonet {

/// The kinds of reasoning. Those up to `trial` are in the order in which a rating tries them.
enum class Technique : std::uint8_t {
  none,
  last_value,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  xy_wing,
  xyz_wing,
  unique_rectangle,
  unique_loop,
  naked_quad,
  jellyfish,
  hidden_quad,
  bug,
  aligned_pair,
  x_cycle,
  y_cycle,
  forcing_x_chain,
  cycle,
  forcing_chain,
  aligned_triplet,
  nishio,
  cell_chains,
  region_chains,
  dynamic_chains,
  dynamic_chains_plus,
  nested_chains,  ///< Chains with chains inside. Such a step is taken only with `Nested`.
  trial,          ///< What an explanation does in place of nested chains.
  stale_marks,    ///< Only in a hint: marks that a filled cell rules out.
  // Only in `Style::players`.
  remote_pair,
  skyscraper,
  two_string_kite,
  empty_rectangle,
  w_wing,
  hidden_rectangle,
  finned_x_wing,
  sashimi_x_wing,
  simple_colouring,
  finned_swordfish,
  sashimi_swordfish,
  finned_jellyfish,
  sashimi_jellyfish,
  sue_de_coq,
  als_xz,
  x_chain,
  xy_chain,
  aic,
  grouped_aic,
  // Only for other sizes and rules.
  last_in_sum,
  cage_combinations,
  clue,
  rule_of_45,
  innies_and_outies,
  required_digit,
  common_peer,
  confined_digit,
  leftovers,
  large_subset,
  contradiction,
};
inline constexpr std::size_t kTechniques = static_cast<std::size_t>(Technique::contradiction) + 1;

/// The technique's name as players know it, such as "Naked pair".
[[nodiscard]] std::string_view name(Technique technique);

enum class Band : std::uint8_t { easy, medium, hard, diabolical };

/// The band's name: "easy", "medium", "hard" or "diabolical".
[[nodiscard]] std::string_view name(Band band);

constexpr Band band_of(int tenths) {
  if (tenths < 15) return Band::easy;
  if (tenths < 25) return Band::medium;
  return tenths < 50 ? Band::hard : Band::diabolical;
}

/// One point of the scale.
struct Difficulty {
  int tenths = 0;
  /// The true figure is `tenths` or more: it needs nested chains, or it passed a ceiling.
  bool at_least = false;

  friend constexpr bool operator==(const Difficulty&, const Difficulty&) = default;
};

/// "7.2", or "9.5+" for a lower bound.
[[nodiscard]] std::string to_string(Difficulty difficulty);

struct Rating {
  /// Only a `unique` puzzle is rated. For any other, the rest is left as it is here.
  Verdict verdict = Verdict::none;
  Difficulty difficulty = {};  ///< Of the hardest step: the puzzle's rating. 0 for a full grid.
  Difficulty first_step = {};  ///< Of the first step.
  Difficulty first_placement = {};  ///< Of the hardest step until a digit is placed.
  Technique hardest = Technique::none;
  std::array<std::uint16_t, kTechniques> counts{};  ///< The steps taken, by technique.
  bool gave_up = false;  ///< The `Budget` for a variant ran out, so nothing above is known.

  [[nodiscard]] constexpr Band band() const { return band_of(difficulty.tenths); }
  [[nodiscard]] constexpr int count(Technique technique) const {
    return counts[static_cast<std::size_t>(technique)];
  }
  friend constexpr bool operator==(const Rating&, const Rating&) = default;
};

inline constexpr int kNoCeiling = std::numeric_limits<int>::max();

/// Solves the puzzle as a person would, always by the easiest technique that makes progress.
///
/// It stops as soon as the rating is known to be above `ceiling`, which saves most of the work on
/// a puzzle that is too hard. The difficulty is then a lower bound that is above the ceiling.
[[nodiscard]] Rating rate(const Marks& puzzle, int ceiling = kNoCeiling);
void rate(std::span<const Grid> puzzles, std::span<Rating> results, int ceiling = kNoCeiling);
void rate(std::span<const Marks> puzzles, std::span<Rating> results, int ceiling = kNoCeiling);

/// How to look for nested chains, which may take seconds. Both members may be left empty.
struct Nested {
  /// Calls `work` on one thread or on several at once, and returns when all those calls have.
  /// The answer does not depend on how many there are.
  std::function<void(const std::function<void()>& work)> share = {};
  /// Is called often, from any of those threads, with the number of steps by nested chains so far.
  /// Once it returns false no more are sought, as if the puzzle were beyond them.
  std::function<bool(int steps)> watcher = {};
};

/// As `rate`, but it goes on through nested chains, to an exact rating in place of a lower bound.
[[nodiscard]] Rating rate_nested(const Marks& puzzle, const Nested& nested = {});

}  // namespace nonet

// The steps that a person would take to solve a puzzle, as data and in English.
//
// A house is a number: rows are 0 to 8, columns 9 to 17 and boxes 18 to 26.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nonet/grid.hpp>
#include <nonet/rate.hpp>
#include <nonet/solve.hpp>

namespace nonet {

/// A digit in a cell.
struct Candidate {
  int cell = 0;
  int digit = 0;

  friend constexpr auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// One statement of a chain: that a cell is, or is not, a digit.
struct Link {
  Candidate candidate;
  bool holds = false;
  /// The earlier links of the chain that it follows from. The assumption has none.
  std::vector<int> parents = {};
  /// The house in which it follows. None if it follows within its cell.
  std::optional<int> house = {};
  /// The pattern that the parents leave, if it takes one: in `dynamic_chains_plus` and
  /// `nested_chains`, and after a group of cells in `grouped_aic`.
  Technique through = Technique::none;
  /// If that pattern is a chain itself, where it is in the step's `proofs`. It has no house.
  std::optional<int> proof = {};
  std::optional<int> fact = {};  ///< If it follows by one of the step's `facts`, by which.

  friend bool operator==(const Link&, const Link&) = default;
};

/// An assumption first, then what follows from it, and the conclusion last.
using Chain = std::vector<Link>;

/// Candidates and houses that play one role in a pattern.
struct Part {
  std::vector<Candidate> candidates = {};
  std::vector<int> houses = {};

  friend bool operator==(const Part&, const Part&) = default;
};

/// What a player must see. docs/explaining.md says what the parts are for each technique.
struct Pattern {
  Part base = {};   ///< The figure itself: a subset, a fish, a pivot, a loop.
  Part cover = {};  ///< What it acts through: crossing lines, pincers, a subset beside a loop.
  Part extra = {};  ///< What stands out: the extra digits of a loop, the single of a direct form.
  std::vector<Chain> chains = {};

  friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// What a variant's rules say of some cells. docs/explaining.md has the kinds.
struct Fact {
  std::vector<int> rules = {};   ///< Those that it follows from, as places in `Variant::rules`.
  std::vector<int> houses = {};  ///< Those that it follows from.
  std::vector<int> cells = {};
  /// For a sum: the digits of the cells, each times its weight, add up to the total. With weights
  /// and no total, the cells of weight 1 hold the same digits as those of weight -1.
  std::vector<int> weights = {};
  std::optional<int> total = {};

  friend bool operator==(const Fact&, const Fact&) = default;
};

/// A step in English, with cells written as r4c7. The wording may improve between versions.
struct Description {
  std::string title;                ///< "Unique rectangle, type 1"
  std::string result;               ///< "r4c7 is not 2 or 5"
  std::string reason;               ///< Whole sentences.
  std::vector<std::string> chains;  ///< One for each chain of the pattern.

  friend bool operator==(const Description&, const Description&) = default;
};

struct Step {
  Technique technique = Technique::none;
  Difficulty difficulty = {};
  int type = 0;  ///< 1 to 4 for unique rectangles, unique loops and BUG; otherwise 0.
  Pattern pattern = {};
  /// A placed digit also leaves its peers, which is not listed under `eliminations`.
  std::vector<Candidate> placements = {};
  std::vector<Candidate> eliminations = {};
  /// The inner chains of `nested_chains`, in order of first use. Each is a step in the position
  /// without its link's parents, and eliminates the link's candidate or fills its cell otherwise.
  std::vector<Step> proofs = {};
  /// Only a variant's step has these. Its words depend on the puzzle, so it carries them along.
  std::vector<Fact> facts = {};
  std::optional<Description> words = {};

  friend bool operator==(const Step&, const Step&) = default;
};

/// A puzzle part of the way through.
struct Position {
  Grid placed;       ///< The givens and the digits placed so far.
  Marks candidates;  ///< A cell that is filled has its digit alone.

  /// Places and eliminates what the step says.
  void apply(const Step& step);

  friend bool operator==(const Position&, const Position&) = default;
};

struct Explanation {
  /// Only a `unique` puzzle is explained.
  Verdict verdict = Verdict::none;
  /// A cell with one pencil mark counts as filled, and its digit has left its peers.
  Position start;
  std::vector<Step> steps;
};

/// Every step to the solution. Where the techniques run out, a step is a `Technique::trial`.
[[nodiscard]] Explanation explain(const Marks& puzzle);

/// The same, but only as far as the next digit placed.
[[nodiscard]] Explanation hint(const Marks& puzzle);

/// Which techniques an explanation uses.
enum class Style : std::uint8_t {
  explainer,  ///< Those of Sudoku Explainer, in its order: the steps behind `rate`.
  players,    ///< The patterns that players know by name, and forcing chains only as a last resort.
};

struct ExplainOptions {
  Style style = Style::explainer;
  bool to_next_digit = false;  ///< Stop at the next digit placed, as `hint` does.
  /// With `Nested()`, it goes on through nested chains where it would make a trial.
  std::optional<Nested> nested = {};
};

[[nodiscard]] Explanation explain(const Marks& puzzle, const ExplainOptions& options);

/// Describes a step that `explain` or `hint` gave.
[[nodiscard]] Description describe(const Step& step);

}  // namespace nonet

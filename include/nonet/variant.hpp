// Sudoku of other sizes, and with other rules.
//
// A cell is a number from 0, row by row. A digit is a number from 1 to the size.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/generate.hpp>
#include <nonet/hint.hpp>
#include <nonet/rate.hpp>
#include <nonet/solve.hpp>
#include <nonet/text.hpp>

namespace nonet {

/// A machine that reads the digits of a line. It accepts the line if some moves, one for each
/// digit, lead from a start to an accepting state. States are numbers from 0 to 4095.
struct Automaton {
  struct Move {
    int from = 0;
    int to = 0;
    /// Bit 0 stands for the digit 1, and the bit after the last digit for a break in the line.
    std::uint32_t digits = 0;

    friend bool operator==(const Move&, const Move&) = default;
  };

  std::vector<int> starts = {};
  std::vector<int> accepting = {};
  std::vector<Move> moves = {};

  friend bool operator==(const Automaton&, const Automaton&) = default;
};

/// One rule, or one mark on the grid. docs/variants.md says what each kind means.
struct Rule {
  enum class Kind : std::uint8_t {
    // For the whole grid. These have no cells.
    rising_diagonal,
    falling_diagonal,
    antiknight,
    antiking,
    disjoint_groups,
    nonconsecutive,
    negative_ratio,
    negative_xv,
    // For a cell, a pair or a group.
    killer_cage,
    extra_region,
    odd,
    even,
    minimum,
    maximum,
    difference,
    ratio,
    xv,         ///< `value` is the sum.
    quadruple,  ///< `more` are the digits.
    clone,      ///< `more` are the cells of the copy.
    arrow,      ///< `cells` are the bulb, and `more` the line, from the bulb cell that it leaves.
    column_indexer,
    row_indexer,
    box_indexer,
    // For a line, with its cells in order. A loop names its first cell again.
    thermometer,
    palindrome,
    between_line,
    renban,
    whispers,
    region_sum_line,
    slow_thermometer,
    entropic_line,
    modular_line,
    nabner,
    zipper_line,
    double_arrow,
    // For a clue outside the grid, with the cells that it looks at, nearest first.
    little_killer,
    sandwich,
    x_sum,
    skyscraper,
    // More lines. In this and all that follows, a set of digits has bit 0 for the digit 1.
    lockout,
    sequence,
    sum_line,
    sum_loop,    ///< It does not name its first cell again.
    group_line,  ///< `more` are the groups, as sets.
    value_indexer,
    // More groups.
    lunchbox,
    rellik_cage,
    equality_cage,
    equal_sums,   ///< `more` are the lengths of the lists that make up `cells`.
    same_values,  ///< `value` is the number of lists, all of one length, that make up `cells`.
    counting_circles,
    count_distinct,
    look_and_say,  ///< `more` are a count, a digit, a count, a digit, and so on.
    // More clues outside the grid.
    hidden_skyscraper,
    numbered_room,
    full_rank,
    tied_rank,
    // More for the whole grid.
    distinct_ranks,
    antitaxicab,
    dutch_flatmates,
    group_squares,  ///< `more` are the groups, as sets.
    connected,      ///< `more` are the digits.
    // General rules, with which to state others.
    one_of,            ///< The cell holds one of the digits in `more`.
    pairs,             ///< `more` has for each digit the set that may come next on the line.
    all_pairs,         ///< The same, for all that come later.
    automaton,         ///< `machine` accepts the line. `more` counts the cells before each break.
    regex,             ///< The line's digits match `pattern`.
    sum,               ///< The digits add up to `value`, each times its weight in `more`, if any.
    contain_at_least,  ///< Each digit in `more` occurs at least as often as it is listed.
    contain_exactly,   ///< Each digit in `more` occurs just as often as it is listed.
    all_of,            ///< All of `parts` hold. Any `cells` only say where the rule is.
    any_of,            ///< At least one of `parts` holds.
  };

  Kind kind = Kind::killer_cage;
  std::vector<int> cells = {};
  std::optional<int> value = std::nullopt;
  std::vector<int> more = {};
  std::vector<Rule> parts = {};
  Automaton machine = {};
  std::string pattern = {};
  std::string name = {};  ///< What the setter calls a general rule. It changes nothing.

  friend bool operator==(const Rule&, const Rule&) = default;
};

/// A puzzle in which each row, column and region holds every digit once, and all the rules hold.
struct Variant {
  static constexpr int kLargest = 25;
  static constexpr int kNoRegion = -1;

  /// A digit for each cell, or 0 for a blank.
  using Digits = std::vector<std::uint8_t>;
  /// A set of digits for each cell. Bit 0 stands for the digit 1.
  using Candidates = std::vector<std::uint32_t>;

  /// An empty grid with the usual boxes: 2 rows by 3 columns for a side of 6, and so on.
  explicit Variant(int side = 9);
  explicit Variant(const Marks& classic);

  /// Makes `digit` the cell's only candidate.
  void give(int cell, int digit);
  /// The cells that have exactly one candidate, with the others blank.
  [[nodiscard]] Digits givens() const;

  int size;
  std::vector<int> regions;  ///< For each cell a number below `size`, or `kNoRegion`.
  Candidates candidates;
  std::vector<Rule> rules;

  friend bool operator==(const Variant&, const Variant&) = default;
};

/// What is malformed, such as a cell outside the grid. To a search, such a puzzle has no solution.
[[nodiscard]] std::optional<std::string> why_invalid(const Variant& puzzle);

/// The one grid of side `size` in a text: a line or rows, perhaps with a jigsaw's region labels.
[[nodiscard]] Parsed<Variant> parse_variant(std::string_view text, int size);

/// One line of digits and then capital letters, with '.' for a blank.
[[nodiscard]] std::string to_line(const Variant::Digits& digits);

/// When to give up. Each search below then returns nothing, or false. Classic 9x9 never gives up.
struct Budget {
  std::uint64_t guesses = 0;  ///< 0 is no limit.
  /// Is told the guesses so far, every few milliseconds. If it returns false, the search gives up.
  std::function<bool(std::uint64_t guesses)> watcher = {};
};

struct VariantSolution {
  Verdict verdict = Verdict::none;
  Variant::Digits digits;  ///< The lexicographically smallest solution. Empty if there is none.
};

[[nodiscard]] std::optional<VariantSolution> solve(const Variant& puzzle,
                                                   const Budget& budget = {});

/// Whichever solution is found first. It is empty if there is none.
[[nodiscard]] std::optional<Variant::Digits> solve_any(const Variant& puzzle,
                                                       const Budget& budget = {});

[[nodiscard]] std::optional<Verdict> check(const Variant& puzzle, const Budget& budget = {});

/// The number of solutions, up to `limit`. A limit of 0 is no limit.
[[nodiscard]] std::optional<Count> count(const Variant& puzzle,
                                         std::uint64_t limit = kDefaultCountLimit,
                                         const Budget& budget = {});

/// For each cell, the digits that it has in some solution.
[[nodiscard]] std::optional<Variant::Candidates> possible(const Variant& puzzle,
                                                          const Budget& budget = {});

/// Calls `visit` with every solution, smallest first, until it returns false.
bool for_each_solution(const Variant& puzzle,
                       const std::function<bool(const Variant::Digits&)>& visit,
                       const Budget& budget = {});

/// As for a classic puzzle, on the same scale. It may stop once the rating is known to be above
/// `most_tenths`, or to need a `Technique::trial`. The difficulty is then a lower bound.
[[nodiscard]] Rating rate(const Variant& puzzle, int most_tenths = kNoCeiling,
                          const Budget& budget = {});

/// What a puzzle's steps refer to.
struct Geometry {
  /// The cells of each house: the rows, the columns, the regions, and then those that rules make.
  std::vector<std::vector<int>> houses;
  /// For each cell, those that a digit placed there is taken from.
  std::vector<std::vector<int>> peers;
};

/// The puzzle must be valid.
[[nodiscard]] Geometry geometry_of(const Variant& puzzle);

struct VariantPosition {
  Variant::Digits placed;          ///< The givens and the digits placed so far.
  Variant::Candidates candidates;  ///< A cell that is filled has its digit alone.

  /// Places and eliminates what the step says.
  void apply(const Step& step, const Geometry& geometry);

  friend bool operator==(const VariantPosition&, const VariantPosition&) = default;
};

struct VariantExplanation {
  Verdict verdict = Verdict::none;  ///< Only a `unique` puzzle is explained.
  VariantPosition start = {};
  std::vector<Step> steps = {};
};

/// The options `style` and `nested` bear only on classic 9x9.
[[nodiscard]] std::optional<VariantExplanation> explain(const Variant& puzzle,
                                                        const ExplainOptions& options = {},
                                                        const Budget& budget = {});

/// As a `Game`. The entries and the marks are each empty, or have an item for each cell.
struct VariantGame {
  Variant puzzle;
  Variant::Digits entries = {};
  Variant::Candidates marks = {};
};

/// As a `Hint`.
struct VariantHint {
  Verdict verdict = Verdict::none;
  VariantPosition start = {};
  std::vector<Mistake> mistakes = {};
  std::vector<Step> steps = {};
};

[[nodiscard]] std::optional<VariantHint> hint(const VariantGame& game, Style style = Style::players,
                                              const Budget& budget = {});

/// Defines an endless series of puzzles, the same on every machine.
struct VariantRecipe {
  Variant start;  ///< The size and the rules, and any candidates that all the puzzles keep.
  std::uint64_t seed = 0;
  bool jigsaw = false;                 ///< Draw new regions.
  bool killer = false;                 ///< Cover the grid in cages, in place of givens.
  Symmetry symmetry = Symmetry::none;  ///< Of the givens, and of the cages.
  /// Clues go until no more can or, if the range starts above 0, until a number drawn from it.
  Range givens = {0, Variant::kLargest* Variant::kLargest};
  /// In tenths, as in a `Recipe`. A clue stays if the puzzle would be too hard without it.
  std::optional<Range> rating = std::nullopt;
  /// How many candidates to try for one puzzle. By default, as many as take a few seconds.
  std::optional<std::uint64_t> attempts = std::nullopt;
};

struct GeneratedVariant {
  Variant puzzle;  ///< It has exactly one solution.
  /// Empty if no candidate met the recipe or, with no `attempts`, if it was proved that none can.
  Variant::Digits solution;
  std::uint64_t attempts = 0;  ///< How many candidates were made.
  /// What they had. Only those with the right number of givens are rated, and only for a `rating`.
  std::optional<Range> givens_seen = std::nullopt;
  std::optional<Range> ratings_seen = std::nullopt;
};

/// Why no puzzle can meet the recipe, or nothing if one may.
[[nodiscard]] std::optional<std::string> why_impossible_variant(const VariantRecipe& recipe);

/// The puzzle at `index` in the recipe's series, or nothing if no full grid was found in time.
[[nodiscard]] std::optional<GeneratedVariant> generate_variant(const VariantRecipe& recipe,
                                                               std::uint64_t index = 0,
                                                               const Budget& budget = {});

struct MinimizedVariant {
  Verdict verdict = Verdict::none;  ///< Of the puzzle as it was given.
  Variant puzzle;                   ///< Unchanged unless the verdict is `unique`.
  /// Givens that stay only because they would take long to test. With a limit of guesses in the
  /// budget there are none: each is tested in full, or the call gives up.
  int undecided = 0;
};

/// Drops givens, as for a `Grid`. Rules and pencil marks stay.
[[nodiscard]] std::optional<MinimizedVariant> minimize(
    const Variant& puzzle, std::optional<std::uint64_t> seed = std::nullopt,
    std::uint64_t index = 0, const Budget& budget = {});

/// A random equivalent, as for a `Grid`. Nothing if there are rules beyond rows, columns and boxes.
[[nodiscard]] std::optional<Variant> shuffle(const Variant& puzzle, std::uint64_t seed,
                                             std::uint64_t index = 0);

/// The minlex form. Nothing if there are such rules or pencil marks, or the side is not 4, 6 or 9.
[[nodiscard]] std::optional<Variant::Digits> canon(const Variant& puzzle);

}  // namespace nonet

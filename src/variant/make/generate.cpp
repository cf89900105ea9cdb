// A candidate is a random full grid, loosened for as long as it keeps one solution and is not too
// hard. The puzzle is the first candidate that is also hard enough, and has few enough givens.
#include "variant/make/generate.hpp"

#include <algorithm>
#include <limits>

#include "logic/scale.hpp"
#include "variant/make/prover.hpp"

namespace nonet {
namespace variant {
namespace {

// A clue stays if it takes more guesses than this to show that it can go. Each time that happens
// the next is given less, and after `kMostLongProofs` all the rest stay.
constexpr std::uint64_t guesses_for_a_proof(int size) { return size <= 16 ? 4000 : 200; }
constexpr int kMostLongProofs = 32;

// A range with no upper end that starts no higher than diabolical stops short of contradictions.
// Otherwise nearly every large puzzle would need trial and error.
constexpr int kHardestUnasked = logic::least_tenths(Technique::contradiction) - 1;

// About as many as can be made in a few seconds.
constexpr std::uint64_t usual_attempts(int size) {
  return std::max(2'000'000 / (size * size * size * size), 4);
}

// A full grid can be dear, and one gives many different candidates.
constexpr std::uint64_t kAttemptsOnAGrid = 8;

// Of so many killers that meet the recipe, but for their lone cells, the best is taken.
constexpr int kKillersToCompare = 6;

// All that shapes a puzzle goes into the seed, so that an easy set gives away nothing of a hard
// one.
std::uint64_t seed_of_series(const VariantRecipe& recipe) {
  const Range rating = recipe.rating.value_or(Range{0, kNoCeiling});
  const int most = std::min(recipe.givens.most, recipe.start.size * recipe.start.size);
  std::uint64_t seed = recipe.seed;
  for (const int option : {static_cast<int>(recipe.symmetry), int{recipe.killer},
                           recipe.givens.least, most, rating.least, rating.most}) {
    seed = Random(seed, option).next();
  }
  return seed;
}

void widen(std::optional<Range>& range, int number) {
  const Range known = range.value_or(Range{number, number});
  range = {std::min(known.least, number), std::max(known.most, number)};
}

class Maker {
 public:
  Maker(const VariantRecipe& recipe, std::uint64_t index, const Budget& budget)
      : recipe_(recipe),
        random_(seed_of_series(recipe), index),
        prover_(budget),
        most_guesses_(budget.guesses),
        blank_(recipe.start) {}

  std::optional<GeneratedVariant> run() {
    GeneratedVariant made = {recipe_.start, {}};
    const std::uint64_t attempts = recipe_.attempts.value_or(usual_attempts(blank_.size));
    int fewest_lone = std::numeric_limits<int>::max();
    for (int met = 0; made.attempts < attempts && met < kKillersToCompare;) {
      if (made.attempts % kAttemptsOnAGrid == 0 && !draw_grid()) return std::nullopt;
      if (solution_.empty()) break;
      ++made.attempts;
      Variant puzzle = blank_;
      const int lone = cut(puzzle);
      const bool is_met = meets_recipe(puzzle, made);
      if (!prover_.goes_on()) return std::nullopt;
      if (!is_met) continue;
      ++met;
      if (lone >= fewest_lone) continue;
      fewest_lone = lone;
      made.puzzle = std::move(puzzle);
      made.solution = solution_;
      const bool ran_out_of_proofs = long_proofs_ == kMostLongProofs;
      if (lone <= few_lone_cells(blank_.size) || ran_out_of_proofs) break;
    }
    return made;
  }

 private:
  // Returns false if it gave up.
  bool draw_grid() {
    std::uint64_t spent = 0;
    const Spend spend = [&](std::uint64_t guesses) {
      spent += guesses;
      return prover_.goes_on(guesses) && (most_guesses_ == 0 || spent <= most_guesses_);
    };
    blank_ = recipe_.start;
    const auto grid = recipe_.jigsaw ? random_jigsaw(blank_, random_, spend)
                                     : random_grid(blank_, random_, spend);
    solution_ = grid.value_or(Digits());
    return grid.has_value();
  }

  // Makes a candidate of the blank puzzle, and returns how many of its cages have one cell.
  int cut(Variant& puzzle) {
    long_proofs_ = 0;
    const auto [least, most] = recipe_.givens;
    const int cells = puzzle.size * puzzle.size;
    const int floor = least <= 0 ? 0 : least + random_.below(std::min(most, cells) - least + 1);
    Cutting cutting = {solution_, recipe_.symmetry, random_, std::bind_front(&Maker::is_fit, this)};
    if (!recipe_.killer) {
      add_givens(puzzle, floor, cutting);
      return 0;
    }
    // The cages will make up for any givens that go.
    const Cutting freely = {solution_, recipe_.symmetry, random_,
                            [](const Variant&, std::optional<int>) { return true; }};
    add_givens(puzzle, floor, freely);
    return add_cages(puzzle, ceiling() <= ratings_of(Band::easy).most, cutting);
  }

  [[nodiscard]] int ceiling() const {
    if (!recipe_.rating) return kNoCeiling;
    const auto [least, most] = *recipe_.rating;
    return most == kNoCeiling && least <= ratings_of(Band::diabolical).least ? kHardestUnasked
                                                                             : most;
  }

  bool is_fit(const Variant& puzzle, std::optional<int> lost) {
    if (long_proofs_ == kMostLongProofs) return false;
    const std::uint64_t most = guesses_for_a_proof(puzzle.size) / (1 + long_proofs_);
    const Proof proof =
        lost ? prover_.without(puzzle, *lost, solution_[*lost], most) : prover_.of(puzzle, most);
    if (proof == Proof::too_long) ++long_proofs_;
    if (proof != Proof::unique) return false;
    if (ceiling() == kNoCeiling) return true;
    const Difficulty difficulty = difficulty_of(puzzle, ceiling());
    return !difficulty.at_least && difficulty.tenths <= ceiling();
  }

  Difficulty difficulty_of(const Variant& puzzle, int most_tenths) {
    const Budget watched = {.watcher = [this](std::uint64_t) { return prover_.goes_on(); }};
    return rate(puzzle, most_tenths, watched).difficulty;
  }

  bool meets_recipe(const Variant& puzzle, GeneratedVariant& made) {
    const Digits givens = puzzle.givens();
    const auto count = static_cast<int>(std::ssize(givens) - std::ranges::count(givens, 0));
    widen(made.givens_seen, count);
    if (!recipe_.givens.contains(count)) return false;
    if (!recipe_.rating) return true;
    // With no ceiling, rating can stop as soon as it is inside the range.
    const Range range = *recipe_.rating;
    const bool is_open = range.most == kNoCeiling;
    const Difficulty found =
        difficulty_of(puzzle, is_open ? std::max(range.least, 1) - 1 : range.most);
    widen(made.ratings_seen, found.tenths);
    return range.contains(found.tenths) && (is_open || !found.at_least);
  }

  const VariantRecipe& recipe_;
  Random random_;
  Prover prover_;
  const std::uint64_t most_guesses_;  // For one full grid.
  Variant blank_;                     // With the regions of `solution_`.
  Digits solution_;
  int long_proofs_ = 0;  // For the present candidate.
};

}  // namespace
}  // namespace variant

std::optional<GeneratedVariant> generate_variant(const VariantRecipe& recipe, std::uint64_t index,
                                                 const Budget& budget) {
  if (why_impossible_variant(recipe)) return GeneratedVariant{recipe.start, {}};
  return variant::Maker(recipe, index, budget).run();
}

}  // namespace nonet

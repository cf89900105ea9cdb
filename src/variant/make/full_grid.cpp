// A random solution, from which a puzzle is then cut.
#include <algorithm>

#include "generate/full_grid.hpp"
#include "variant/make/generate.hpp"
#include "variant/rules/rules.hpp"
#include "variant/solver.hpp"

namespace nonet::variant {

namespace {

// With a fourth house for every cell, a large grid has hardly any solutions but regular ones.
bool is_beyond_search(const Model& model) {
  return model.size > 16 && std::ssize(model.houses) / model.size >= 4 &&
         model.cells_only_differ() && model.candidates == Variant(model.size).candidates;
}

}  // namespace

// A plain grid of side 4 or 6 is drawn evenly. Any other is the first solution, with digits tried
// at random.
std::optional<Digits> random_grid(const Variant& puzzle, Random& random, const Spend& spend) {
  if ((puzzle.size == 4 || puzzle.size == 6) && puzzle == Variant(puzzle.size)) {
    return random_small_grid(puzzle.size, random);
  }
  const Model model = model_of(puzzle);
  if (is_beyond_search(model)) {
    if (auto grid = scrambled_pattern(model, random)) return grid;
  }
  Digits grid;
  const auto take = [&](std::span<const std::uint8_t> digits) {
    grid.assign(digits.begin(), digits.end());
    return false;
  };
  const bool finished = Search(model).run(puzzle.candidates, take, spend, &random);
  return finished || !grid.empty() ? std::optional(grid) : std::nullopt;
}

// Small grids can be solved for new regions. Large ones keep a solution while their regions change.
std::optional<Digits> random_jigsaw(Variant& puzzle, Random& random, const Spend& spend) {
  constexpr std::uint64_t kGuessesForALayout = 5000;
  constexpr int kMostLayouts = 2000;
  const auto is_positional = [](const Rule& rule) {
    return rule.kind == Rule::Kind::disjoint_groups;
  };
  const Variant start = puzzle;
  if (puzzle.size > 9 && box_rows(puzzle.size) > 1 &&
      std::ranges::none_of(puzzle.rules, is_positional)) {
    auto grid = random_grid(puzzle, random, spend);
    if (!grid || grid->empty()) return grid;
    shuffle_regions(puzzle, &*grid, random);
    if (check(filled(puzzle, *grid)) == Verdict::unique) return grid;
  }
  bool goes_on = true;
  for (int layout = 0; layout < kMostLayouts && goes_on; ++layout) {
    puzzle = start;
    shuffle_regions(puzzle, nullptr, random);
    std::uint64_t spent = 0;
    auto grid = random_grid(puzzle, random, [&](std::uint64_t guesses) {
      goes_on = spend(guesses);
      return goes_on && (spent += guesses) < kGuessesForALayout;
    });
    if (grid && !grid->empty()) return grid;
  }
  return std::nullopt;
}

}  // namespace nonet::variant

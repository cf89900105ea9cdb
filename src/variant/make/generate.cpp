// A random full grid, and then as few clues as can be shown to leave it the only solution.
#include "variant/make/generate.hpp"

#include <algorithm>
#include <numeric>

#include "generate/full_grid.hpp"
#include "variant/rules/rules.hpp"
#include "variant/solver.hpp"

namespace nonet {
namespace variant {
namespace {

// A clue stays if it takes more guesses than this to show that it can go.
constexpr std::uint64_t guesses_for_a_check(int size) { return size <= 16 ? 5000 : 300; }

// A plain grid of side 4 or 6 is drawn evenly. Any other is the first solution, with digits tried
// at random, and is empty if there is none.
std::optional<Digits> random_grid(const Variant& puzzle, Random& random, const Spend& spend) {
  if ((puzzle.size == 4 || puzzle.size == 6) && puzzle == Variant(puzzle.size))
    return random_small_grid(puzzle.size, random);
  const Model model = model_of(puzzle);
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

int image_of(int cell, Symmetry symmetry, int size) {
  const auto [row, column] = point_of(cell, size);
  switch (symmetry) {
    case Symmetry::rotate180: return size * size - 1 - cell;
    case Symmetry::rotate90: return column * size + size - 1 - row;
    case Symmetry::mirror: return row * size + size - 1 - column;
    case Symmetry::diagonal: return column * size + row;
    default: return cell;
  }
}

void add_givens(Variant& puzzle, const Digits& solution, Symmetry symmetry, Random& random,
                const IsUnique& is_unique) {
  const Candidates open = puzzle.candidates;
  Cells order(solution.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  puzzle = filled(puzzle, solution);
  for (const int first : order) {
    Cells orbit = {first};
    while (image_of(orbit.back(), symmetry, puzzle.size) != first) {
      orbit.push_back(image_of(orbit.back(), symmetry, puzzle.size));
    }
    if (first != std::ranges::min(orbit)) continue;
    for (const int cell : orbit) puzzle.candidates[cell] = open[cell];
    if (is_unique(puzzle)) continue;
    for (const int cell : orbit) puzzle.give(cell, solution[cell]);
  }
}

}  // namespace
}  // namespace variant

std::optional<GeneratedVariant> generate_variant(const VariantRecipe& recipe, std::uint64_t index,
                                                 const Budget& budget) {
  GeneratedVariant made = {recipe.start, {}};
  if (why_invalid(made.puzzle)) return made;
  Random random(recipe.seed, index);
  variant::Purse purse(budget);
  const variant::Spend spend = std::bind_front(&variant::Purse::spend, &purse);
  auto grid = recipe.jigsaw ? variant::random_jigsaw(made.puzzle, random, spend)
                            : variant::random_grid(made.puzzle, random, spend);
  if (!grid) return std::nullopt;
  made.solution = std::move(*grid);
  if (made.solution.empty()) return made;
  bool stopped = false;
  std::uint64_t spent = purse.spent();
  const auto is_unique = [&](const Variant& puzzle) {
    const auto watch = [&, before = spent](std::uint64_t guesses) {
      spent = before + guesses;
      stopped = stopped || (budget.watcher && !budget.watcher(spent));
      return !stopped;
    };
    return check(puzzle, {variant::guesses_for_a_check(puzzle.size), watch}) == Verdict::unique;
  };
  if (recipe.killer) {
    variant::add_cages(made.puzzle, made.solution, random, is_unique);
  } else {
    variant::add_givens(made.puzzle, made.solution, recipe.symmetry, random, is_unique);
  }
  return stopped ? std::nullopt : std::optional(std::move(made));
}

}  // namespace nonet

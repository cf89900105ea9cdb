// Rating, explaining and hints, on random puzzles with every kind of rule.

#include <gtest/gtest.h>

#include "logic/proof/variant_checker.hpp"
#include "variant/samples.hpp"

namespace nonet {
namespace {

// A 6x6 with some marks of one kind, and few givens.
Variant sparse_puzzle(Rule::Kind kind, Random& random) {
  constexpr int kSide = 6;
  const Variant::Digits grid = test::shuffled_grid(kSide, random);
  Variant puzzle = test::with_open_start(grid, kSide, 0);
  for (int i = 0; i < 3; ++i) {
    puzzle.rules.push_back(test::fitting_rule(kind, grid, kSide, random));
    if (why_invalid(puzzle) || !test::Referee(puzzle, grid).accepts()) puzzle.rules.pop_back();
  }
  // The marks lie in the top rows, so those lose their givens first.
  for (int cell = 0; cell < kSide * kSide; cell += 2) {
    Variant sparser = puzzle;
    sparser.candidates[cell] = sparser.candidates[cell + 1] = variant::up_to(kSide);
    if (check(sparser) == Verdict::unique) puzzle = std::move(sparser);
  }
  return puzzle;
}

const std::vector<Variant>& sparse_puzzles() {
  static const auto puzzles = [] {
    Random random(25);
    std::vector<Variant> all;
    all.reserve(variant::kRuleTypes.size());
    for (std::size_t kind = 0; kind < variant::kRuleTypes.size(); ++kind) {
      all.push_back(sparse_puzzle(Rule::Kind(kind), random));
    }
    for (std::uint64_t i = 0; i < 10; ++i) {
      const VariantRecipe recipe = {.start = Variant(6), .jigsaw = i % 2 == 0, .killer = i > 1};
      all.push_back(generate_variant(recipe, i)->puzzle);
    }
    return all;
  }();
  return puzzles;
}

// The checker fills the cells of a clue in every way, which is too slow if they are the whole grid.
bool can_be_checked(const Variant& puzzle) {
  return std::ranges::none_of(puzzle.rules, [](const Rule& rule) {
    using enum Rule::Kind;
    const bool reads_further = rule.cells.empty() || !rule.parts.empty() ||
                               rule.kind == full_rank || rule.kind == tied_rank;
    return rule.kind > skyscraper && reads_further;
  });
}

TEST(Reasoner, ProvesEveryStepToTheSolution) {
  std::set<Technique> used;
  for (const Variant& puzzle : sparse_puzzles()) {
    SCOPED_TRACE(variant::rule_names(puzzle));
    auto [verdict, position, steps] = *explain(puzzle);
    ASSERT_EQ(verdict, Verdict::unique);
    if (can_be_checked(puzzle)) {
      EXPECT_EQ(proof::fault_in(steps, position, puzzle), "");
    }
    const Geometry geometry = geometry_of(puzzle);
    int hardest = 0;
    for (const Step& step : steps) {
      EXPECT_TRUE(describe(step).reason.ends_with('.'));
      hardest = std::max(hardest, step.difficulty.tenths);
      used.insert(step.technique);
      position.apply(step, geometry);
    }
    EXPECT_EQ(position.placed, solve(puzzle)->digits);
    EXPECT_EQ(rate(puzzle).difficulty.tenths, hardest);
    EXPECT_EQ(rate(puzzle, hardest), rate(puzzle));
    EXPECT_EQ(rate(puzzle, hardest - 1).difficulty, (Difficulty{hardest, true}));
  }
  using enum Technique;
  for (const Technique technique : {cage_combinations, clue, rule_of_45, innies_and_outies}) {
    EXPECT_TRUE(used.contains(technique)) << name(technique);
  }
}

TEST(Reasoner, TheCheckerRefusesAStepThatRulesOutTheSolution) {
  int refused = 0;
  for (const Variant& puzzle : sparse_puzzles()) {
    const auto [verdict, start, steps] = *explain(puzzle);
    const auto first =
        std::ranges::find_if(steps, [](const Step& step) { return step.placements.empty(); });
    if (first == steps.end() || !can_be_checked(puzzle)) continue;
    std::vector<Step> spoilt(steps.begin(), first + 1);
    Candidate& lost = spoilt.back().eliminations[0];
    lost.digit = solve(puzzle)->digits[lost.cell];
    EXPECT_TRUE(proof::fault_in(spoilt, start, puzzle).ends_with("does not follow"));
    ++refused;
  }
  EXPECT_GT(refused, 10);
}

TEST(Reasoner, GivesTheVerdictOfTheSearch) {
  Random random(26);
  for (Variant puzzle : sparse_puzzles()) {
    const int cell = random.below(std::ssize(puzzle.candidates));
    puzzle.candidates[cell] =
        random.below(2) == 0 ? variant::up_to(6) : variant::only(1 + random.below(6));
    EXPECT_EQ(rate(puzzle).verdict, check(puzzle));
    EXPECT_EQ(rate(puzzle, 14).verdict, check(puzzle));
    EXPECT_EQ(explain(puzzle)->verdict, check(puzzle));
    EXPECT_EQ(hint(VariantGame{puzzle})->verdict, check(puzzle));
  }
}

TEST(Reasoner, HintsAloneSolveAPuzzle) {
  for (const Variant& puzzle : std::span(sparse_puzzles()).last(6)) {
    SCOPED_TRACE(variant::rule_names(puzzle));
    VariantGame game = {puzzle, Variant::Digits(puzzle.candidates.size())};
    for (int hints = 0;; ++hints) {
      // With every mark, most are stale.
      game.marks = hints % 2 == 0 ? Variant::Candidates() : puzzle.candidates;
      const VariantHint found = *hint(game);
      ASSERT_TRUE(found.mistakes.empty());
      if (found.steps.empty()) break;
      if (hints < 6) {
        EXPECT_EQ(proof::fault_in(found.steps, found.start, puzzle), "");
      }
      const auto [cell, digit] = found.steps.back().placements.at(0);
      game.entries[cell] = digit;
    }
    EXPECT_EQ(hint(game)->start.placed, solve(puzzle)->digits);
  }
}

TEST(Reasoner, FaultsMarksOnlyIfEveryEmptyCellHasSome) {
  const Variant& puzzle = sparse_puzzles().back();
  const Variant::Digits givens = puzzle.givens();
  const int cell = std::ranges::find(givens, 0) - givens.begin();
  const int right = solve(puzzle)->digits[cell];
  VariantGame game = {puzzle, {}, puzzle.candidates};
  game.marks[cell] = variant::only(right % 6 + 1);
  EXPECT_EQ(hint(game)->mistakes, (std::vector<Mistake>{{{cell, right}, Mistake::Kind::mark}}));
  std::fill(game.marks.begin() + cell + 1, game.marks.end(), 0);
  EXPECT_TRUE(hint(game)->mistakes.empty());
  EXPECT_EQ(hint(game)->steps, hint(VariantGame{puzzle})->steps);
}

}  // namespace
}  // namespace nonet

// Nested chains. The expected ratings are also those of sukaku-forge 0.6.0.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <random>
#include <thread>
#include <utility>
#include <vector>

#include <nonet/explain.hpp>

#include "logic/nested/sweep.hpp"
#include "logic/proof/checker.hpp"
#include "support/grids.hpp"

namespace nonet {
namespace {

constexpr std::string_view kNeedsLevelTwo =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....5..";

// A solution with false candidates added for as long as it stays the only one. These get harder
// than any grid of givens, and have more candidates than a sketch has bits.
Marks blurred(unsigned seed, int tries) {
  Marks puzzle = test::grid(
      "321975648596834217748612935179358462254196783683427591817269354935741826462583179");
  std::mt19937 random(seed);
  for (int i = 0; i < tries; ++i) {
    const int candidate = static_cast<int>(random() % 729);
    Marks more = puzzle;
    more[candidate / 9].insert(candidate % 9 + 1);
    if (check(more) == Verdict::unique) puzzle = more;
  }
  return puzzle;
}

const Explanation& level_two() {
  static const Explanation explanation = explain(test::grid(kNeedsLevelTwo), {.nested = Nested()});
  return explanation;
}

std::pair<Step, Position> first_nested(const Explanation& explanation) {
  Position position = explanation.start;
  for (const Step& step : explanation.steps) {
    if (step.technique == Technique::nested_chains) return {step, position};
    position.apply(step);
  }
  ADD_FAILURE() << "no step is nested";
  return {};
}

bool uses(const Step& step, Technique technique) {
  return std::ranges::count(step.proofs, technique, &Step::technique) > 0;
}

TEST(NestedChains, GiveAnExactRating) {
  const Rating rating = rate_nested(test::grid(kNeedsLevelTwo));
  EXPECT_EQ(rating.difficulty, Difficulty{105});
  EXPECT_EQ(rating.hardest, Technique::nested_chains);
  EXPECT_EQ(rating.count(Technique::nested_chains), 7);
  EXPECT_EQ(rate_nested(blurred(4, 500)).difficulty, Difficulty{104});
}

TEST(NestedChains, ProveEveryStepAndMakeNoTrial) {
  const auto& [verdict, start, steps] = level_two();
  EXPECT_EQ(proof::fault_in(steps, start), "");
  EXPECT_EQ(std::ranges::count(steps, Technique::trial, &Step::technique), 0);
  for (const Technique inner : {Technique::forcing_chain, Technique::cycle}) {
    EXPECT_TRUE(std::ranges::any_of(steps, [&](const Step& step) { return uses(step, inner); }));
  }
}

TEST(NestedChains, UseMultipleChainsAtLevelThree) {
  const Nested one_step = {.watcher = [](int steps) { return steps == 0; }};
  const auto [step, position] =
      first_nested(explain(blurred(16, 600), {.to_next_digit = true, .nested = one_step}));
  EXPECT_EQ(step.difficulty, Difficulty{113});
  EXPECT_TRUE(uses(step, Technique::cell_chains) || uses(step, Technique::region_chains));
  EXPECT_EQ(proof::fault_in(step, position), "");
}

// A whole search at the top levels takes long, so this makes an argument of just two branches.
void expect_proof_by(Technique inner, logic::Level level) {
  using namespace logic;
  const Position position = first_nested(level_two()).second;
  const Board board(position, solve(position.candidates).grid);
  const Web web(board);
  LemmaCache cache;
  Sweep sweep({board, web, level, cache});
  for (const Id id : web.ids()) {
    for (const Node node : sweep.branch(on(id)).found().nodes(false)) {
      if (!sweep.branch(off(id)).found().has(node)) continue;
      const Step step = sweep.step({0, Form::either_way, node, id}, Technique::nested_chains, 110);
      if (!uses(step, inner)) continue;
      EXPECT_EQ(proof::fault_in(step, position), "");
      return;
    }
  }
  FAIL() << "no proof is by " << name(inner);
}

TEST(NestedChains, UseDynamicAndNestedChainsAtTheTopLevels) {
  expect_proof_by(Technique::dynamic_chains, logic::Level::four);
  expect_proof_by(Technique::nested_chains, logic::Level::five);
}

TEST(NestedChains, AreTheSameOnManyThreads) {
  const auto share = [](const std::function<void()>& work) {
    std::thread first(work);
    std::thread second(work);
    work();
    first.join();
    second.join();
  };
  EXPECT_TRUE(explain(test::grid(kNeedsLevelTwo), {.nested = Nested{share}}).steps ==
              level_two().steps);
}

TEST(NestedChains, StopWhenTheWatcherSays) {
  const Grid puzzle = test::grid(kNeedsLevelTwo);
  const Nested at_once = {.watcher = [](int) { return false; }};
  EXPECT_EQ(rate_nested(puzzle, at_once), rate(puzzle));
  EXPECT_TRUE(explain(puzzle, {.nested = at_once}).steps == explain(puzzle).steps);
}

TEST(NestedChains, FailTheCheckerIfAProofIsDamaged) {
  const std::vector<std::function<void(Step&, Link&)>> damages = {
      [](Step&, Link& link) { link.parents.pop_back(); },
      [](Step&, Link& link) { link.proof.reset(); },
      [](Step& step, Link& link) { link.proof = (*link.proof + 1) % step.proofs.size(); },
      [](Step& step, Link& link) { step.proofs[*link.proof].pattern.chains[0].pop_back(); },
      [](Step& step, Link& link) { step.proofs[*link.proof].pattern.chains[0][1].holds ^= true; },
  };
  const auto [sound, position] = first_nested(level_two());
  ASSERT_GT(sound.proofs.size(), 1U);
  for (const auto& damage : damages) {
    Step step = sound;
    for (Chain& chain : step.pattern.chains) {
      const auto link = std::ranges::find(chain, std::optional(0), &Link::proof);
      if (link == chain.end()) continue;
      damage(step, *link);
      break;
    }
    EXPECT_NE(proof::fault_in(step, position), "");
  }
}

}  // namespace
}  // namespace nonet

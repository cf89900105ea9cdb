// The checker must pass what the techniques give, and nothing that has been tampered with.

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <utility>

#include "logic/examples.hpp"
#include "logic/players/repertoire.hpp"
#include "logic/proof/checker.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

struct Sample {
  Step step;
  Position position;
  Grid solution;
};

// A few steps under each title, from both styles.
const std::vector<Sample>& samples() {
  static const std::vector<Sample> all = [] {
    std::vector<Sample> found;
    std::map<std::string, int> counts;
    for (const auto& [technique, cells] : test::kExamples) {
      const Grid solution = oracle::smallest_solution(test::grid(cells));
      for (const Style style : {Style::explainer, Style::players}) {
        auto [verdict, position, steps] = explain(test::grid(cells), {style});
        for (const Step& step : steps) {
          if (++counts[describe(step).title] <= 3) found.push_back({step, position, solution});
          position.apply(step);
        }
      }
    }
    return found;
  }();
  return all;
}

// `damage` returns whether it applies to the sample.
void expect_rejected(const std::function<bool(Sample&)>& damage, int least) {
  int damaged = 0;
  for (Sample sample : samples()) {
    if (!damage(sample)) continue;
    EXPECT_NE(proof::fault_in(sample.step, sample.position), "") << name(sample.step.technique);
    ++damaged;
  }
  EXPECT_GE(damaged, least);
}

TEST(Proofs, HoldForEveryTechniqueOfThePlayersStyle) {
  std::map<Technique, int> seen;
  for (const Sample& sample : samples()) {
    EXPECT_EQ(proof::fault_in(sample.step, sample.position), "") << name(sample.step.technique);
    ++seen[sample.step.technique];
  }
  for (const Technique technique : logic::players_techniques()) {
    EXPECT_GT(seen[technique], 0) << name(technique);
  }
}

TEST(Proofs, FailForAnyResultAgainstTheSolution) {
  for (int cell = 0; cell < kCells; ++cell) {
    expect_rejected(
        [cell](Sample& sample) {
          if (sample.step.eliminations.empty()) return false;
          sample.step.eliminations.push_back({cell, sample.solution[cell]});
          return true;
        },
        100);
  }
  expect_rejected(
      [](Sample& sample) {
        for (auto& [cell, digit] : sample.step.placements) digit = digit % 9 + 1;
        return !sample.step.placements.empty();
      },
      15);
}

// Here the result agrees with the solution, and only the reason is wrong.
TEST(Proofs, FailForATrueResultThatDoesNotFollow) {
  expect_rejected(
      [](Sample& sample) {
        for (int cell = 0; cell < kCells; ++cell) {
          const Step& step = sample.step;
          if (sample.position.placed[cell] != 0 || step.technique == Technique::trial) continue;
          if (step.placements.empty() || step.placements[0].cell == cell) continue;
          if (step.placements[0].digit == sample.solution[cell] ||
              !step.pattern.extra.houses.empty())
            continue;
          sample.step.placements = {{cell, sample.solution[cell]}};
          return true;
        }
        return false;
      },
      9);
  expect_rejected(
      [](Sample& sample) {
        const Pattern& pattern = sample.step.pattern;
        if (!pattern.chains.empty() || pattern.base.houses.empty() ||
            sample.step.eliminations.empty())
          return false;
        // A false candidate of a digit that the pattern lacks, in a cell that it lacks.
        Marks unrelated = sample.position.candidates;
        for (const Part* part : {&pattern.base, &pattern.cover, &pattern.extra}) {
          for (const auto [cell, digit] : part->candidates) {
            unrelated[cell] = {};
            for (DigitSet& digits : unrelated.cells) digits.erase(digit);
          }
        }
        for (int cell = 0; cell < kCells; ++cell) {
          for (const int digit : unrelated[cell] - DigitSet{sample.solution[cell]}) {
            sample.step.eliminations.push_back({cell, digit});
            return true;
          }
        }
        return false;
      },
      40);
}

TEST(Proofs, FailOnABoardWithMoreMarks) {
  expect_rejected(
      [](Sample& sample) {
        for (int cell = 0; cell < kCells; ++cell) {
          if (sample.position.placed[cell] == 0) sample.position.candidates[cell] = DigitSet::all();
        }
        // Late in a game, a house may have no empty cell beside those of the pattern.
        return sample.position.placed.givens() < 45 && sample.step.technique != Technique::trial &&
               sample.step.difficulty.tenths > 30;
      },
      50);
}

TEST(Proofs, FailWithoutAPieceOfThePattern) {
  expect_rejected(
      [](Sample& sample) {
        std::vector<Candidate>& shown = sample.step.pattern.base.candidates;
        if (shown.empty() || sample.step.technique == Technique::simple_colouring) return false;
        const Candidate dropped = shown.front();
        for (Part* part :
             {&sample.step.pattern.base, &sample.step.pattern.cover, &sample.step.pattern.extra}) {
          std::erase(part->candidates, dropped);
        }
        return sample.step.technique != Technique::trial;
      },
      80);
  expect_rejected(
      [](Sample& sample) {
        if (sample.step.pattern.chains.size() < 2) return false;
        sample.step.pattern.chains.pop_back();
        return sample.step.pattern.chains.size() > 1;
      },
      5);
}

TEST(Proofs, FailIfAnyLinkIsBroken) {
  const std::vector<std::function<void(Link&)>> damages = {
      [](Link& link) { link.holds = !link.holds; },
      [](Link& link) { link.parents.pop_back(); },
      [](Link& link) { link.house = (link.candidate.cell / 9 + 1) % 9; },
  };
  for (const auto& damage : damages) {
    for (std::size_t index = 1; index < 6; ++index) {
      expect_rejected(
          [&](Sample& sample) {
            std::vector<Chain>& chains = sample.step.pattern.chains;
            if (chains.empty() || index >= chains[0].size()) return false;
            damage(chains[0][index]);
            return true;
          },
          15);
    }
  }
}

TEST(Proofs, FailUnderAnotherName) {
  for (const Technique other : {Technique::x_wing, Technique::naked_pair, Technique::w_wing,
                                Technique::two_string_kite, Technique::sashimi_swordfish}) {
    expect_rejected(
        [other](Sample& sample) { return std::exchange(sample.step.technique, other) != other; },
        100);
  }
}

}  // namespace
}  // namespace nonet

// Each technique on a board that has its pattern and little else, and on one that just misses it.

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "logic/chains/chains.hpp"
#include "logic/sketches.hpp"
#include "logic/techniques.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet::logic {
namespace {

using Finder = std::function<std::optional<Step>(const Board&)>;

template <class Find, class... Size>
Finder plain(Find find, Size... size) {
  return [=](const Board& board) { return find(board, Changes::everywhere(), size...); };
}

Finder chains(std::optional<Step> (*find)(Workspace&, const Changes&)) {
  return [=](const Board& board) {
    Workspace workspace(board);
    return find(workspace, Changes::everywhere());
  };
}

std::optional<Step> single(const Board& board) {
  const auto found = find_hidden_single(board);
  return found ? std::optional(step_of(*found)) : std::nullopt;
}

// These boards have many solutions. Reasoning that does not assume uniqueness holds for any.
std::optional<Step> run(const Finder& find, const std::string& words) {
  const Marks marks = test::marks_from(words);
  return find(Board(marks, solve(marks).grid));
}

std::string outcome_of(const Step& step) {
  const Description words = describe(step);
  return to_string(step.difficulty) + ' ' + words.title + ": " + words.result;
}

void expect(const Finder& find, const std::string& shared, const std::string& hit,
            const std::string& miss, const std::string& outcome) {
  SCOPED_TRACE(outcome);
  const auto step = run(find, shared + ' ' + hit);
  ASSERT_TRUE(step);
  EXPECT_EQ(outcome_of(*step), outcome);
  const auto wrong = run(find, shared + ' ' + miss);
  EXPECT_FALSE(wrong) << describe(*wrong).result;
}

TEST(Techniques, Singles) {
  expect(single, "r1c1=1 r1c2=2 r1c3=3 r1c4=4 r1c5=5 r1c6=6 r1c7=7", "r1c8=8", "",
         "1.0 Last value: r1c9 is 9");
  expect(single, "", "5:b1=1", "5:b1=15", "1.2 Hidden single: r1c1 is 5");
  expect(single, "", "5:c2=4", "5:c2=49", "1.5 Hidden single: r4c2 is 5");
  expect(plain(find_naked_single), "r1c9=2", "r1c1=12", "r1c1=123", "2.3 Naked single: r1c1 is 1");
}

TEST(Techniques, DirectForms) {
  expect(plain(find_direct_locking), "5:b1=12", "5:b2=15", "5:b2=159",
         "1.7 Direct pointing: r2c5 is 5");
  expect(plain(find_direct_locking), "5:r1=12 5:b3=7", "5:r2=35", "5:r2=356",
         "1.9 Direct claiming: r2c5 is 5");
  expect(plain(find_direct_hidden_set, 2), "1:r1=15 2:r1=15", "3:r1=19", "3:r1=189",
         "2.0 Direct hidden pair: r1c9 is 3");
  expect(plain(find_direct_hidden_set, 3), "1:r1=14 2:r1=47 3:r1=17", "4:r1=19", "4:r1=189",
         "2.5 Direct hidden triple: r1c9 is 4");
}

TEST(Techniques, Locking) {
  expect(plain(find_locking), "", "5:b1=12", "5:b1=15",
         "2.6 Pointing: r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9 are not 5");
  expect(plain(find_locking), "", "5:r1=12", "5:r1=14",
         "2.8 Claiming: r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3 are not 5");
}

TEST(Techniques, Subsets) {
  expect(plain(find_naked_set, 2), "r1c1=12", "r1c5=12", "r1c5=123",
         "3.0 Naked pair: r1c2, r1c3, r1c4, r1c6, r1c7, r1c8 and r1c9 are not 1 or 2");
  expect(plain(find_naked_set, 3), "r1c1=12 r1c4=23", "r1c7=13", "r1c7=14",
         "3.6 Naked triple: r1c2, r1c3, r1c5, r1c6, r1c8 and r1c9 are not 1, 2 or 3");
  expect(plain(find_naked_set, 4), "r1c1=12 r1c4=23 r1c7=34", "r1c8=14", "r1c8=15",
         "5.0 Naked quad: r1c2, r1c3, r1c5, r1c6 and r1c9 are not 1, 2, 3 or 4");
  expect(plain(find_hidden_set, 2), "1:r1=15", "2:r1=15", "2:r1=159",
         "3.4 Hidden pair: r1c1 and r1c5 are not 3, 4, 5, 6, 7, 8 or 9");
  expect(plain(find_hidden_set, 3), "1:r1=14 2:r1=47", "3:r1=17", "3:r1=18",
         "4.0 Hidden triple: r1c1, r1c4 and r1c7 are not 4, 5, 6, 7, 8 or 9");
  expect(plain(find_hidden_set, 4), "1:r1=14 2:r1=47 3:r1=78", "4:r1=18", "4:r1=19",
         "5.4 Hidden quad: r1c1, r1c4, r1c7 and r1c8 are not 5, 6, 7, 8 or 9");
}

TEST(Techniques, Fish) {
  const std::string few_rows = "5:c1=12479 5:c4=12479 5:c7=12479 5:c8=12479 ";
  expect(plain(find_fish, 2), "5:c1=1589 5:c5=1579 5:r1=15", "5:r5=15", "5:r5=156",
         "3.2 X-wing: r7c5, r8c1, r9c1 and r9c5 are not 5");
  expect(plain(find_fish, 3), "5:c1=12479 5:c4=12479 5:c7=12479 5:r1=14 5:r4=47", "5:r7=17",
         "5:r7=179", "3.8 Swordfish: r2c1, r2c4, r2c7, r9c1, r9c4 and r9c7 are not 5");
  expect(plain(find_fish, 4), few_rows + "5:r1=14 5:r2=47 5:r4=78", "5:r7=18", "5:r7=189 5:c2=3568",
         "5.2 Jellyfish: r9c1, r9c4, r9c7 and r9c8 are not 5");
}

TEST(Techniques, Wings) {
  expect(plain(find_wing, 2), "r1c1=12 r1c5=13", "r5c1=23", "r5c2=23",
         "4.2 XY-wing: r5c5 is not 3");
  expect(plain(find_wing, 3), "r1c1=123 r1c5=13", "r2c2=23", "r5c1=23",
         "4.4 XYZ-wing: r1c2 and r1c3 are not 3");
}

TEST(Techniques, UniqueLoops) {
  const Finder find = plain(find_unique_loop);
  expect(find, "r1c1=12 r1c4=12", "r2c1=12", "r4c1=12",
         "4.5 Unique rectangle, type 1: r2c4 is not 1 or 2");
  const std::string side = "r1c1=12 r2c1=12 r1c4=123 ";
  expect(find, side + "3:b2=1245 3:c4=129", "r2c4=123", "r2c4=124",
         "4.5 Unique rectangle, type 2: r1c5, r2c5 and r9c4 are not 3");
  expect(find, side + "r2c4=124", "r9c4=34", "r9c4=35",
         "4.6 Unique rectangle, type 3: r3c4, r4c4, r5c4, r6c4, r7c4 and r8c4 are not 3 or 4");
  expect(find, side + "r2c4=124 1:c4=129", "2:c4=129", "2:c4=1289",
         "4.5 Unique rectangle, type 3: r9c4 is not 3, 4, 5, 6, 7, 8 or 9");
  expect(find, side, "1:c4=12", "1:c4=129",
         "4.5 Unique rectangle, type 4: r1c4 and r2c4 are not 2");
  expect(find, "r1c1=12 r1c4=12 r2c4=12 r2c7=12 r2c1=89 r3c4=89 r1c7=89", "r3c7=12", "r3c7=123",
         "4.6 Unique loop, type 1: r3c1 is not 1 or 2");
}

// A grave takes the whole board, so it comes from a puzzle: the position before its first BUG.
Position at_grave(const Grid& puzzle) {
  auto [verdict, position, steps] = explain(puzzle);
  for (const Step& step : steps) {
    if (step.technique == Technique::bug) break;
    position.apply(step);
  }
  return position;
}

// The candidates that earlier steps took away, and that no placed digit forbids.
std::vector<Candidate> lost_candidates(const Position& position) {
  std::vector<Candidate> lost;
  for (int cell = 0; cell < kCells; ++cell) {
    if (position.placed[cell] != 0) continue;
    DigitSet digits = DigitSet::all() - position.candidates[cell];
    for (const int peer : kPeers[cell]) digits.erase(position.placed[peer]);
    for (const int digit : digits) lost.push_back({cell, digit});
  }
  return lost;
}

// Each near miss has one more candidate: a way out of the grave that spares what it does not see.
void expect_grave(std::string_view cells, const std::string& outcome) {
  SCOPED_TRACE(outcome);
  const Grid solution = oracle::smallest_solution(test::grid(cells));
  const Position position = at_grave(test::grid(cells));
  const auto find = [&](const Marks& marks) { return plain(find_bug)(Board(marks, solution)); };
  const auto step = find(position.candidates);
  ASSERT_TRUE(step);
  EXPECT_EQ(outcome_of(*step), outcome);

  int near_misses = 0;
  for (const auto [cell, digit] : lost_candidates(position)) {
    Marks wider = position.candidates;
    wider[cell].insert(digit);
    const Step wrong = find(wider).value_or(Step());
    for (const Candidate spared : step->eliminations) {
      if (spared.cell == cell || are_peers(spared.cell, cell)) continue;
      EXPECT_EQ(std::ranges::count(wrong.eliminations, spared), 0) << cell_name(cell);
      ++near_misses;
    }
  }
  EXPECT_GT(near_misses, 0);
}

TEST(Techniques, Graves) {
  expect_grave("..431......1..6....3.872.........6....528.....18...79...9.....4.4...8.1......95.2",
               "5.6 BUG, type 1: r2c8 is not 5 or 8");
  expect_grave("69.......5..7..34...38.9..5....9.5....13..49....1.....765.2.........56.22...1....",
               "5.7 BUG, type 2: r1c8 and r9c7 are not 8");
  expect_grave(".7.....5...235...8..3..4..15..4...19.1.9.2.....4..7..3.........2.1.68..5.46......",
               "5.8 BUG, type 3: r3c8 is not 9; r5c8 is not 6");
  expect_grave("......132.4.......7......89....5..9..8..32.....3.7.2.626.....43.7...9....9.5..6..",
               "6.0 BUG, type 3: r8c4 is not 4");
  expect_grave("..5....1..96.8...7.3....9.647...9.8.....48........13.....1.2....5..9....28...7..3",
               "5.7 BUG, type 4: r1c7 is not 8; r8c7 is not 4");
}

TEST(Techniques, AlignedExclusion) {
  expect(plain(find_aligned_pair), "r1c1=12 r1c2=34 r1c5=13", "r1c9=14", "r1c9=15",
         "6.2 Aligned pair exclusion: r1c1 is not 1");
  expect(plain(find_aligned_triplet), "r1c1=12 r1c2=34 r1c3=56 r1c5=135 r1c6=146 r2c1=136",
         "r2c2=145", "r2c2=1457", "7.5 Aligned triplet exclusion: r1c1 is not 1");
}

TEST(Techniques, SimpleChains) {
  const Finder find = chains(find_simple_chain);
  expect(find, "5:c1=1589 5:c5=1579 5:r1=15", "5:r5=15", "5:r5=159",
         "6.5 X-cycle: r7c5, r8c1, r9c1 and r9c5 are not 5");
  expect(find, "5:r1=15", "5:r5=16", "5:r5=26", "6.6 Forcing X-chain: r2c6 is not 5");
  expect(find, "r1c1=12 r1c5=23 r5c5=34 2:r1=125 3:c5=125 4:r5=125 1:c1=125", "r5c1=14", "r5c1=147",
         "6.6 Y-cycle: r1c2 is not 2; r2c1 is not 1; r2c5 is not 3; r5c2 is not 4");
  expect(find, "1:r1=15 2:c5=15 1:c1=159 2:r5=159", "r5c1=12", "r5c1=123",
         "7.0 Cycle: r5c9 is not 2; r9c1 is not 1");
  expect(find, "r1c1=12 r1c5=13", "r5c1=23", "r5c1=24", "7.1 Forcing chain: r5c5 is not 3");
}

TEST(Techniques, BranchingChains) {
  expect(chains(find_nishio), "5:r1=15", "5:r5=156", "5:r5=159", "7.6 Nishio: r4c5 is not 5");
  const Finder multiple = chains(find_multiple_chains);
  expect(multiple, "r1c1=123 r1c5=13", "r2c2=23", "r5c1=23",
         "8.2 Cell forcing chains: r1c2 is not 3");
  expect(multiple, "5:r1=15", "5:r5=156", "5:r5=159", "8.1 Region forcing chains: r4c5 is not 5");
  expect(chains(find_dynamic_chains), "r1c1=123 r1c5=13", "r2c2=23", "r2c2=234",
         "8.7 Dynamic forcing chains: r1c2 is not 3");
  expect(chains(find_dynamic_chains_plus), "r1c1=123 r1c5=123", "r1c9=123", "r1c9=1234",
         "9.2 Dynamic forcing chains plus: r1c2 is not 1");
}

TEST(Reasons, SpellOutWhatAPlayerMustCheck) {
  const auto expect_end = [](const Finder& find, const std::string& words, std::string_view end) {
    const std::string reason = describe(run(find, words).value_or(Step())).reason;
    EXPECT_TRUE(reason.ends_with(end)) << reason;
  };
  expect_end(plain(find_aligned_pair), "r1c1=12 r1c2=134 r1c5=13 r1c9=14",
             "If r1c1 is 1, there is no way to fill r1c2: 3 empties r1c5 and 4 empties r1c9.");
  expect_end(plain(find_aligned_triplet),
             "r1c1=12 r1c2=34 r1c3=56 r1c5=135 r1c6=146 r2c1=136 r2c2=145",
             "fill r1c2 and r1c3: 3 with 5 empties r1c5, 3 with 6 empties r2c1, 4 with 5 empties "
             "r2c2 and 4 with 6 empties r1c6.");
  expect_end(plain(find_unique_loop), "r1c1=12 r2c1=12 r1c4=123 r2c4=124 1:c4=129 2:c4=129",
             "the digits 1 and 2 fit only in those two cells and in r9c4. With one of the two "
             "taken, they need all the other places, so r9c4 must be 1 or 2.");
  expect_end(chains(find_simple_chain), "5:c1=1589 5:c5=1579 5:r1=15 5:r5=15",
             "Either r1c1 is 5 and r5c5 is 5; or else r5c1 is 5 and r1c5 is 5. Both cases rule out "
             "the candidates above.");
}

}  // namespace
}  // namespace nonet::logic

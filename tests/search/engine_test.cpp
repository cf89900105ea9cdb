// Every target's engines against the oracle.
#include "search/engine.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>

#include "grid/transform.hpp"
#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet::search {
namespace {

constexpr std::uint64_t kLimit = 40;

// By Arto Inkala.
constexpr std::string_view kHard =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

struct Case {
  Marks puzzle;
  std::uint64_t solutions;  // Up to kLimit.
  Grid smallest;
};

Marks random_marks(Random& random, int percent_kept, bool solvable) {
  const Grid solution = test::random_solution(random);
  Marks marks;
  for (int cell = 0; cell < kCells; ++cell) {
    for (int digit = 1; digit <= 9; ++digit) {
      if (random.below(100) >= percent_kept) marks[cell].erase(digit);
    }
    if (solvable || random.below(20) > 0) marks[cell].insert(solution[cell]);
  }
  return marks;
}

Marks random_case(Random& random, int kind) {
  switch (kind) {
    case 0: return test::random_puzzle(random, 26 + random.below(56));
    case 1: return test::random_puzzle(random, 28 + random.below(12));
    case 2: return test::random_givens(random, 19 + random.below(8));
    case 3: {
      const bool solvable = random.below(2) == 0;  // Compilers order arguments as they like.
      return random_marks(random, 25 + random.below(15), solvable);
    }
    default: {  // A typing mistake, which often makes a clash.
      Grid puzzle = test::random_puzzle(random, 25 + random.below(57));
      for (int i = random.below(4); i >= 0; --i) puzzle[random.below(kCells)] = 1 + random.below(9);
      return puzzle;
    }
  }
}

const std::vector<Case>& cases() {
  static const std::vector<Case> all_cases = [] {
    Random random(2580);
    std::vector<Case> all;
    for (int i = 0; i < 400; ++i) {
      const Marks puzzle = random_case(random, i % 5);
      all.push_back(
          {puzzle, oracle::solutions(puzzle, kLimit).size(), oracle::smallest_solution(puzzle)});
    }
    return all;
  }();
  return all_cases;
}

struct Searched {
  std::map<std::size_t, Outcome> outcomes;
  Effort effort;
};

// The solutions are asked for as lines of text, and nothing may be written where there is none.
template <class Puzzle>
Searched search_with(Effort (*search)(std::span<const Puzzle>, const Query&, const Results&),
                     const std::vector<Puzzle>& puzzles, const Query& query) {
  std::vector<std::uint64_t> solutions(puzzles.size(), 99);
  std::string text(puzzles.size() * (kCells + 1), '?');
  const Results results = {solutions.data(), text.data(), kCells + 1, /*as_lines=*/true};
  Searched searched = {.outcomes = {}, .effort = search(puzzles, query, results)};
  for (std::size_t i = 0; i < puzzles.size(); ++i) {
    Outcome& outcome = searched.outcomes[i];
    outcome.solutions = solutions[i];
    for (int cell = 0; cell < kCells; ++cell) outcome.first[cell] = results.first(i)[cell] - '0';
    EXPECT_EQ(results.first(i)[kCells], solutions[i] > 0 ? '\n' : '?');
  }
  return searched;
}

void expect_right(const Case& expected, const Query& query, const Outcome& outcome) {
  ASSERT_EQ(outcome.solutions, std::min(expected.solutions, query.limit))
      << expected.puzzle.singles();
  if (outcome.solutions == 0 || query.limit > 2) return;
  EXPECT_TRUE(oracle::solves(outcome.first, expected.puzzle));
  EXPECT_TRUE(query.order == Order::fastest || outcome.first == expected.smallest);
}

constexpr Query kQueries[] = {{1}, {2}, {kLimit}, {1, Order::smallest_first}};

class Engines : public testing::TestWithParam<const Engine*> {
 protected:
  static Searched search_all(const std::vector<Marks>& puzzles, const Query& query) {
    return search_with(GetParam()->search_marks, puzzles, query);
  }
};

INSTANTIATE_TEST_SUITE_P(Target, Engines, testing::ValuesIn(usable_engines()),
                         [](const auto& instance) { return std::string(instance.param->target); });

TEST(Cases, HaveNoOneAndManySolutions) {
  for (const std::uint64_t solutions : {0, 1, 2, 40}) {
    EXPECT_GE(std::ranges::count(cases(), solutions, &Case::solutions), 10) << solutions;
  }
}

TEST_P(Engines, AgreeWithTheOracleOneAtATime) {
  for (const Query& query : kQueries) {
    for (const Case& one : cases())
      expect_right(one, query, GetParam()->search_one(one.puzzle, query));
  }
}

TEST_P(Engines, AgreeWithTheOracleInBatchesOfEverySize) {
  for (const std::size_t size :
       {0, 1, 15, 16, 31, 32, 63, 64, 127, 128, 129, 255, 256, 257, 511, 512, 513, 1200}) {
    std::vector<Marks> puzzles(size);
    for (std::size_t i = 0; i < size; ++i) puzzles[i] = cases()[i % cases().size()].puzzle;
    for (const Query& query : kQueries) {
      for (const auto& [i, outcome] : search_all(puzzles, query).outcomes) {
        expect_right(cases()[i % cases().size()], query, outcome);
      }
    }
  }
}

// A batch in which hardly a guess fails is searched hastily, and then come puzzles of every kind.
TEST_P(Engines, AgreeWithTheOracleWhenHasty) {
  constexpr std::size_t kOpenGrids = 600;
  std::vector<Marks> puzzles(kOpenGrids);
  for (const Case& one : cases()) puzzles.push_back(one.puzzle);
  for (const Query& query : {Query{1}, Query{2}}) {
    for (const auto& [i, outcome] : search_all(puzzles, query).outcomes) {
      expect_right(i < kOpenGrids ? Case{{}, kLimit, {}} : cases()[i - kOpenGrids], query, outcome);
    }
  }
}

// Grids with many givens take a short cut, which ends where too many of them need a search.
TEST_P(Engines, AgreeWithTheOracleOnManyGivens) {
  static const std::vector<Case> kinds = [] {
    Random random(33);
    std::vector<Case> all;
    for (int i = 0; i < 100; ++i) {
      Grid puzzle = test::random_puzzle(random, i < 90 ? 55 + random.below(27) : 32);
      if (i % 20 == 0) puzzle[random.below(kCells)] = 1 + random.below(9);
      all.push_back(
          {puzzle, oracle::solutions(puzzle, kLimit).size(), oracle::smallest_solution(puzzle)});
    }
    return all;
  }();
  const auto case_at = [](std::size_t i) { return kinds[i < 600 ? i % 100 : 90 + i % 10]; };
  for (const std::size_t size : {512, 700, 1800}) {
    std::vector<Grid> grids(size);
    for (std::size_t i = 0; i < size; ++i) grids[i] = case_at(i).puzzle.singles();
    for (const Query& query : kQueries) {
      for (const auto& [i, outcome] : search_with(GetParam()->search_grids, grids, query).outcomes)
        expect_right(case_at(i), query, outcome);
    }
  }
}

TEST_P(Engines, ReadEveryValueInEveryCellOfAGrid) {
  Random random(1);
  const Grid solution = test::random_solution(random);
  std::vector<Grid> grids;
  for (int cell = 0; cell < kCells; ++cell) {
    for (const int value : {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 16, 17, 128, 255}) {
      grids.push_back(solution);
      grids.back()[cell] = value;
    }
  }
  const Searched found = search_with(GetParam()->search_grids, grids, {2});
  for (std::size_t i = 0; i < grids.size(); ++i) {
    const bool solvable = grids[i] == solution || grids[i].givens() == 80;
    expect_right({grids[i], solvable ? 1U : 0U, solution}, {2}, found.outcomes.at(i));
  }
}

TEST_P(Engines, ListEverySolutionInOrder) {
  for (const Case& one : cases()) {
    if (one.solutions == kLimit) continue;
    std::vector<Grid> expected = oracle::solutions(one.puzzle, kLimit);
    std::ranges::sort(expected);
    std::vector<Grid> listed;
    GetParam()->list_in_order(one.puzzle,
                              [&](const Grid& grid) { return listed.push_back(grid), true; });
    EXPECT_EQ(listed, expected);
  }
}

TEST_P(Engines, ShareOneLargeCountAmongTheLanes) {
  Random random(3);
  const Marks puzzle = test::random_puzzle(random, 26);
  const std::uint64_t solutions = oracle::solutions(puzzle, 100'000).size();
  ASSERT_GT(solutions, 300U);
  for (const std::uint64_t limit : {solutions - 1, solutions, solutions + 1, UINT64_MAX}) {
    EXPECT_EQ(GetParam()->search_one(puzzle, {limit}).solutions, std::min(solutions, limit));
  }
}

// Mirrored branches are counted without being visited, so this is tried on many shapes of
// remainder.
TEST_P(Engines, CountAsManyAsTheyList) {
  Random random(6);
  std::vector<Marks> puzzles;
  for (int i = 0; i < 600; ++i) {
    Grid puzzle = cases()[i % 80 * 5].smallest;
    const DigitSet blanked = {1 + random.below(9), 1 + random.below(9), 1 + random.below(9)};
    for (std::uint8_t& digit : puzzle.cells) {
      if (blanked.contains(digit) || random.below(100) < i % 30) digit = 0;
    }
    puzzles.emplace_back(puzzle);
  }
  for (const auto& [i, outcome] : search_all(puzzles, {UINT64_MAX}).outcomes) {
    std::uint64_t listed = 0;
    GetParam()->list_in_order(puzzles[i], [&](const Grid&) { return ++listed > 0; });
    EXPECT_EQ(outcome.solutions, listed) << puzzles[i].singles();
  }
}

// A change to the search shows here. If it is meant, run the benchmark and update the numbers.
TEST_P(Engines, MakeTheSameGuessesAsEver) {
  Random random(7);
  std::vector<Marks> puzzles;
  for (const Case& one : cases())
    puzzles.insert(puzzles.end(), {one.puzzle, Transform(random)(test::grid(kHard))});
  const std::map<std::string_view, std::uint64_t> guesses = {
      {"avx512wide", 37147}, {"avx512", 36400}, {"avx2", 36400},
      {"sse2", 36449},       {"neon", 36449},   {"portable", 36449}};
  EXPECT_EQ(search_all(puzzles, {2}).effort.guesses, guesses.at(GetParam()->target));
  puzzles.resize(8);  // Few enough for the single engine.
  EXPECT_EQ(search_all(puzzles, {2}).effort.guesses, 385U);
}

// With no patience, restarts and rescues happen all the time, before and between solutions.
TEST_P(Engines, CountNothingTwiceAfterGettingStuck) {
  Random random(8);
  std::vector<Marks> puzzles;
  for (int cell = 0; cell < kCells; ++cell) {
    Grid loosened = test::grid(kHard);
    loosened[cell] = 0;
    if (cell < 30 || kHard[cell] != '.') puzzles.emplace_back(Transform(random)(loosened));
  }
  for (Query query : {Query{2}, Query{200}, Query{UINT64_MAX}, Query{1, Order::smallest_first}}) {
    const Searched patient = search_all(puzzles, query);
    query.patience = 1;
    const Searched impatient = search_all(puzzles, query);
    EXPECT_TRUE(query.limit <= 2 || impatient.effort.guesses != patient.effort.guesses);
    for (const auto& [i, outcome] : patient.outcomes) {
      const Case expected = {puzzles[i], outcome.solutions, outcome.first};
      expect_right(expected, query, impatient.outcomes.at(i));
      expect_right(expected, query, GetParam()->search_one(puzzles[i], query));
    }
  }
}

// Candidates with a contradiction that no deduction sees: five cells of a house share four digits.
Marks pigeonhole() {
  Marks marks;
  for (const int cell : {72, 73, 75, 76, 78}) marks[cell] = {1, 2, 3, 4};
  return marks;
}

TEST_P(Engines, GetOutOfBarrenSearches) {
  const Grid sparse = test::grid(
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  Random random(4);
  for (const Marks& barren : {Marks(sparse), pigeonhole()}) {
    std::vector<Marks> copies(40);
    for (Marks& copy : copies) copy = Transform(random)(barren);
    for (const Query& query : {Query{1}, Query{2}, Query{1000}, Query{1, Order::smallest_first}}) {
      const Searched found = search_all(copies, query);
      for (const auto& [i, outcome] : found.outcomes) EXPECT_EQ(outcome.solutions, 0U);
      EXPECT_LT(found.effort.guesses, 50'000 * copies.size());
      EXPECT_EQ(GetParam()->search_one(copies[0], query).solutions, 0U);
    }
  }
}

// The solutions lie on the far side of a barren part, so restarts and rescues happen on the way.
TEST_P(Engines, FindSolutionsBeyondABarrenPart) {
  Random random(5);
  Marks puzzle = pigeonhole();
  puzzle[78].insert(9);
  std::vector<Marks> copies(40);
  for (Marks& copy : copies) copy = Transform(random)(puzzle);
  for (const auto& [i, outcome] : search_all(copies, {3000}).outcomes) {
    EXPECT_EQ(outcome.solutions, 3000U);
  }
  for (const auto& [i, outcome] : search_all(copies, {1, Order::smallest_first}).outcomes) {
    EXPECT_EQ(outcome.first, GetParam()->search_one(copies[i], {1, Order::smallest_first}).first);
    EXPECT_TRUE(oracle::solves(outcome.first, copies[i]));
  }
}

}  // namespace
}  // namespace nonet::search

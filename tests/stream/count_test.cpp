#include "stream/count.hpp"

#include <gtest/gtest.h>

#include "support/grids.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

TEST(Count, IsTheSameOnManyThreads) {
  Random random(2);
  for (const int givens : {81, 40, 30, 27, 26}) {
    const Grid puzzle = test::random_puzzle(random, givens);
    const std::uint64_t all = oracle::solutions(puzzle, SIZE_MAX).size();
    EXPECT_EQ(stream::count_in_parallel(puzzle, 0, 3), (Count{all, false}));
    EXPECT_EQ(stream::count_in_parallel(puzzle, all + 1, 3), (Count{all, false}));
    EXPECT_EQ(stream::count_in_parallel(puzzle, all, 3), (Count{all, true}));
  }
  EXPECT_EQ(stream::count_in_parallel(Grid{}, 100'000, 3), (Count{100'000, true}));
}

// Its parts are large enough to be divided again while others are counted.
TEST(Count, LosesNoPartOfALargeOne) {
  Grid puzzle = test::grid(
      "000000010400000000020000000000050407008000300001090000300400200050100000000806000");
  puzzle[7] = puzzle[9] = 0;
  const Count all = count(puzzle, 0);
  ASSERT_GT(all.solutions, 16 * stream::TwoPhaseCount::kLarge);
  EXPECT_EQ(stream::count_in_parallel(puzzle, 0, 2), all);
}

}  // namespace
}  // namespace nonet

// Every full grid is equally likely. The samples are seeded, and the bounds are four deviations.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <vector>

#include <nonet/generate.hpp>
#include <nonet/variant.hpp>

#include "generate/band_classes.hpp"
#include "generate/full_grid.hpp"
#include "search/bands/big_count.hpp"
#include "support/oracle.hpp"

namespace nonet {
namespace {

template <class Key>
void expect_even(const std::map<Key, int>& times, int outcomes, int each) {
  ASSERT_EQ(times.size(), outcomes);
  double chi_square = 0;
  for (const auto& [key, seen] : times) chi_square += std::pow(seen - each, 2) / each;
  EXPECT_NEAR(chi_square, outcomes - 1, 4 * std::sqrt(2.0 * outcomes));
}

// Sets of four cells in two boxes whose two digits can change places.
int rectangles_in(const std::uint8_t* grid, int side, int box_rows) {
  int found = 0;
  for (int a = 0; a < side * side; ++a) {
    for (int row = a / side + 1; row < side; ++row) {
      const int b = row * side + a % side;
      for (int on = 1; a % side + on < side; ++on) {
        const bool one_band = a / side / box_rows == row / box_rows;
        const bool one_stack = a % side / 3 == (a % side + on) / 3;
        found += (one_band || one_stack) && grid[a] == grid[b + on] && grid[b] == grid[a + on];
      }
    }
  }
  return found;
}

// A band's name within its class: the sets in the columns of two boxes, with the digits renamed.
std::array<unsigned, 6> columns_renamed(const BoxColumns& one, const BoxColumns& other,
                                        const BoxColumns& names) {
  std::array<unsigned, 6> sets{};
  for (int place = 0; place < 9; ++place) {
    sets[place / 3] |= 1U << names[one[place]];
    sets[3 + place / 3] |= 1U << names[other[place]];
  }
  std::sort(sets.begin(), sets.begin() + 3);
  std::sort(sets.begin() + 3, sets.end());
  return sets;
}

TEST(BandClasses, HoldEachBandOnce) {
  std::vector<BoxColumns> keeping_columns;
  BoxColumns order = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  do {
    const auto together = [&](int i) {
      return order[i] / 3 == order[i + 1] / 3 && order[i] / 3 == order[i + 2] / 3;
    };
    if (together(0) && together(3)) keeping_columns.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));

  std::set<std::array<unsigned, 6>> seen;
  for (const BandClass& kind : kBandClasses) {
    const std::size_t before = seen.size();
    BandColumns band = kind.columns();
    std::ranges::sort(band);
    do {
      for (const BoxColumns& image : keeping_columns) {
        BoxColumns names{};
        for (int place = 0; place < 9; ++place) names[band[0][place]] = image[place];
        seen.insert(columns_renamed(band[1], band[2], names));
      }
    } while (std::next_permutation(band.begin(), band.end()));
    EXPECT_EQ(seen.size() - before, kind.members) << kind.middle << ' ' << kind.right;
  }
  EXPECT_EQ(seen.size(), 280U * 280);
}

TEST(BandClasses, WeighWhatLiesBelowThemAndAddUpToAllGrids) {
  std::uint64_t total = 0;
  for (const BandClass& kind : kBandClasses) {
    const BandColumns top = kind.columns();
    const auto ways = [&](int a, int b, int c) {
      return ways_to_fill_rows({box_below(top[0], a), box_below(top[1], b), box_below(top[2], c)});
    };
    std::uint64_t below = 0;
    int most = 0;
    for (int i = 0; i < 56 * 56 * 56; i += 2) {
      const int a = i / 56 / 56;
      const int b = i / 56 % 56;
      const int both = ways(a, b, i % 56) * ways(a ^ 1, b ^ 1, i % 56 + 1);
      below += std::uint64_t{2} * both;  // The two bands may change places.
      most = std::max(most, both);
    }
    EXPECT_EQ(std::tuple(ways_to_fill_rows(top), below, most),
              std::tuple(kind.ways, kind.below, kind.most_below));
    total += kind.weight();
  }
  // The left box has 1,680 splits into columns, and the others' columns have six orders each.
  EXPECT_EQ((search::BigCount(total) *= 1680 * 6 * 6).figures(), "6670903752021072936960");
}

TEST(FillRows, GivesEachFillingOfTheOracleEquallyOften) {
  Random random(1);
  const Grid grid = generate_solved(2);
  Grid lower_bands = grid;
  std::fill_n(lower_bands.cells.begin() + 1, 26, 0);
  BandColumns band{};
  for (int cell = 0; cell < 27; ++cell)
    band[cell % 9 / 3][cell % 3 * 3 + cell / 9] = grid[cell] - 1;
  const int fillings = static_cast<int>(oracle::solutions(lower_bands, 1000).size());
  EXPECT_EQ(ways_to_fill_rows(band), 3 * fillings);
  std::map<BandColumns, int> times;
  for (int i = 0; i < 200 * fillings; ++i) {
    BandColumns filled = band;
    fill_rows(filled, random);
    ++times[filled];
  }
  expect_even(times, fillings, 200);
}

TEST(UniformGrids, OfSide9HaveTheKnownMeanOfRectangles) {
  constexpr int kGrids = 20'000;
  double sum = 0;
  for (int i = 0; i < kGrids; ++i) sum += rectangles_in(generate_solved(3, i).cells.data(), 9, 3);
  EXPECT_NEAR(sum / kGrids, 11.58, 0.11);
}

TEST(UniformGrids, OfSide6HaveTheKnownMeanOfRectanglesAndEvenBands) {
  constexpr int kGrids = 36'000;
  Random random(4);
  double sum = 0;
  std::map<std::vector<std::uint8_t>, int> last_rows;
  for (int i = 0; i < kGrids; ++i) {
    const std::vector<std::uint8_t> grid = random_small_grid(6, random);
    sum += rectangles_in(grid.data(), 6, 2);
    ++last_rows[{grid.end() - 6, grid.end()}];
  }
  EXPECT_NEAR(sum / kGrids, 7.32, 0.1);
  expect_even(last_rows, 720, kGrids / 720);
}

TEST(UniformGrids, OfSide4ComeEquallyOften) {
  std::map<Variant::Digits, int> times;
  Random random(5);
  for (int i = 0; i < 288 * 200; ++i) ++times[random_small_grid(4, random)];
  expect_even(times, 288, 200);
  for (const auto& [grid, seen] : times) {
    Variant puzzle(4);
    for (int cell = 0; cell < 16; ++cell) puzzle.give(cell, grid[cell]);
    EXPECT_EQ(check(puzzle), Verdict::unique);
  }
}

}  // namespace
}  // namespace nonet

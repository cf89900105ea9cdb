#include "generate/band_rows.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

namespace nonet {
namespace {

// For each box, one of the 27 ways to take a digit from each of its columns.
using TopRow = std::array<int, 3>;

constexpr std::array<int, 3> places_of(int way) { return {way / 9, 3 + way / 3 % 3, 6 + way % 3}; }

// The rows of nine different digits that begin with the first column's top digit.
class TopRows {
 public:
  explicit TopRows(const BandColumns& band) {
    for (int box = 0; box < 3; ++box) {
      const BoxColumns& digits = band[box];
#pragma GCC unroll 27
      for (int way = 0; way < 27; ++way) {
        const auto [a, b, c] = places_of(way);
        taken_[box][way] = 1U << digits[a] | 1U << digits[b] | 1U << digits[c];
      }
      for (int i = 0; i < 9; ++i) columns_[3 * box + i / 3] |= 1U << digits[i];
    }
    // Two boxes that share a digit leave over three, which no way of the third box has.
    for (int way = 0; way < 27; ++way) right_after_[0777 ^ taken_[2][way]] = kFits + way;
    std::size_t size = 0;
    for (int left = 0; left < 9; ++left) {
      const unsigned taken = taken_[0][left];
#pragma GCC unroll 27
      for (int middle = 0; middle < 27; ++middle) {
        pairs_[size] = 32 * left + middle;
        size += right_after_[taken | taken_[1][middle]] / kFits;
      }
    }
    size_ = size;
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  TopRow operator[](std::size_t i) const {
    const int left = pairs_[i] / 32;
    const int middle = pairs_[i] % 32;
    return {left, middle, right_after_[taken_[0][left] | taken_[1][middle]] - kFits};
  }

  // Below the row each digit is left in two columns, so the columns form cycles, and each cycle can
  // be laid in two ways. They are counted by joining paths, of which only the ends are kept.
  [[nodiscard]] int ways_below(const TopRow& row) const {
    std::array<int, 9> other_end = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    int cycles = 0;
#pragma GCC unroll 9
    for (int column = 0; column < 9; ++column) {
      const unsigned two = columns_[column] & ~taken_[column / 3][row[column / 3]];
      const int second = std::countr_zero(two & (two - 1));
      const int a = other_end[std::countr_zero(two)];
      const int b = other_end[second];
      cycles += a == second ? 1 : 0;
      other_end[a] = b;
      other_end[b] = a;
    }
    return 1 << cycles;
  }

 private:
  static constexpr int kFits = 32;

  std::array<std::array<unsigned, 27>, 3> taken_;
  std::array<unsigned, 9> columns_{};
  std::array<std::uint8_t, 512> right_after_{};  // By the digits of the other two boxes.
  std::array<unsigned, 9 * 27 + 1> pairs_;       // The left way times 32, plus the middle one.
  std::size_t size_ = 0;
};

constexpr int kPartitions = 280;

// Numbers the ways to part the digits into three threes, by any two of the sets.
constexpr struct Partitions {
  constexpr Partitions() {
    std::array<unsigned, 84> triples{};
    for (unsigned set = 0, count = 0; set < 512; ++set) {
      if (std::popcount(set) != 3) continue;
      rank[set] = count;
      triples[count++] = set;
    }
    std::uint16_t next = 0;
    for (const unsigned high : triples) {
      for (const unsigned low : triples) {
        const unsigned middle = 0777 ^ high ^ low;
        if ((high & low) != 0 || low > middle || middle > high) continue;
        for (const unsigned one : {low, middle, high}) {
          for (const unsigned other : {low, middle, high}) {
            if (one != other) number[rank[one]][rank[other]] = next;
          }
        }
        ++next;
      }
    }
  }

  std::array<std::uint8_t, 512> rank{};
  std::array<std::array<std::uint16_t, 84>, 84> number{};
} kPartition;

[[gnu::always_inline]] inline int partition_of(const BoxColumns& box,
                                               const std::array<unsigned, 9>& bit_of) {
  const unsigned a = bit_of[box[0]] | bit_of[box[1]] | bit_of[box[2]];
  const unsigned b = bit_of[box[3]] | bit_of[box[4]] | bit_of[box[5]];
  const auto& [rank, number] = kPartition;
  return number[rank[a]][rank[b]];
}

void fill_lower_rows(BandColumns& band, Random& random) {
  const auto at = [&](int column, int row) -> std::uint8_t& {
    return band[column / 3][column % 3 * 3 + row];
  };
  std::array<int, 9> sum_of_columns{};
  for (int column = 0; column < 9; ++column) {
    sum_of_columns[at(column, 1)] += column;
    sum_of_columns[at(column, 2)] += column;
  }
  for (unsigned open = 0777; open != 0;) {
    int column = std::countr_zero(open);
    std::uint8_t upper = at(column, 1 + random.below(2));
    do {
      const std::uint8_t lower = at(column, 1) + at(column, 2) - upper;
      at(column, 1) = upper;
      at(column, 2) = lower;
      open &= ~(1U << column);
      column = sum_of_columns[lower] - column;
      upper = lower;
    } while ((open >> column & 1) != 0);
  }
}

}  // namespace

// With the digits named after their places in the first box, few bands differ. Each is worked out
// when it is first met, since one puzzle needs only a few dozen.
int ways_to_fill_rows(const BandColumns& band) {
  static std::array<std::atomic<std::uint16_t>, kPartitions * kPartitions> known;
  std::array<unsigned, 9> bit_of{};
  for (int place = 0; place < 9; ++place) bit_of[band[0][place]] = 1U << place;
  const int one = partition_of(band[1], bit_of);
  const int other = partition_of(band[2], bit_of);
  auto& entry = known[kPartitions * std::min(one, other) + std::max(one, other)];
  int ways = entry.load(std::memory_order_relaxed);
  if (ways != 0) return ways;
  const TopRows rows(band);
  for (std::size_t i = 0; i < rows.size(); ++i) ways += 3 * rows.ways_below(rows[i]);
  entry.store(ways, std::memory_order_relaxed);
  return ways;
}

void fill_rows(BandColumns& band, Random& random) {
  const TopRows rows(band);
  std::size_t chosen = 0;
  int rest = random.below(ways_to_fill_rows(band) / 3);
  while ((rest -= rows.ways_below(rows[chosen])) >= 0) ++chosen;
  const TopRow row = rows[chosen];
  for (int box = 0; box < 3; ++box) {
    for (const int place : places_of(row[box]))
      std::swap(band[box][place], band[box][place / 3 * 3]);
  }
  fill_lower_rows(band, random);
}

}  // namespace nonet

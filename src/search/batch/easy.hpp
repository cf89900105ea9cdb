// A short cut for puzzles that a few sweeps solve, as most with many givens are.
//
// They never become nodes. Their digits are transposed as they are, four bits to a cell, which is
// half the work, and are turned into candidates and back while sliced.
//
//     chunk 0   cells  0-15 in the low halves of its bytes, and 16-31 in the high halves
//     chunk 1   cells 32-47, and 48-63
//     chunk 2   cells 64-79, and 80
#pragma once

#include "search/batch/sweep.hpp"

namespace nonet::search::NONET_NAMESPACE {

class EasySolver {
 public:
  // Going by the givens of a few of them.
  static bool suits(std::span<const Grid> puzzles) {
    constexpr int kSample = 8;
    if (puzzles.size() < kLanes) return false;
    int givens = 0;
    for (int i = 0; i < kSample; ++i) givens += puzzles[i * (puzzles.size() / kSample)].givens();
    return givens >= kSample * kFewestGivens;
  }

  // Goes on for as long as that pays. Returns how many it took, and lists those that it left open.
  std::size_t solve(std::span<const Grid> puzzles, const Results& results,
                    std::vector<std::uint32_t>& left) {
    std::size_t first = 0;
    for (; first + kLanes <= puzzles.size() && 4 * left.size() <= first; first += kLanes) {
      slice(&puzzles[first]);
      sweeper_.propagate(planes_, kSweeps, /*thorough=*/false, survey_);
      Vector unsolved = survey_.dead;
      for (const Vector& cell : survey_.open) unsolved |= cell;
      for_each_lane(unsolved, [&](Lane lane) { left.push_back(first + lane); });
      std::fill_n(results.solutions + first, kLanes, 1);
      if (results.firsts != nullptr) write_solutions(~unsolved, results, first);
    }
    return first;
  }

 private:
  static constexpr int kFewestGivens = 33;
  static constexpr int kSweeps = 4;
  static constexpr int kTextChunks = 3;

  // The four planes of a cell's digit.
  NONET_INLINE Vector* digit_bits(int cell) {
    return &text_.plane(8 * (cell / 32 * 16 + cell % 16) + cell / 16 % 2 * 4);
  }

  void slice(const Grid* puzzles) {
    using Words = std::uint64_t __attribute__((vector_size(16)));
    const Chunk no_digit = in_register(Chunk{} + 10);
    const auto clamp = [&](Chunk cells)
                           NONET_INLINE_LAMBDA { return cells < no_digit ? cells : no_digit; };
    for (Lane lane = 0; lane < kLanes; ++lane) {
      NONET_UNROLL
      for (int i = 0; i < kTextChunks; ++i) {
        const std::uint8_t* cells = &puzzles[lane].cells[32 * i];
        const Chunk high = clamp(i < 2 ? load_chunk(cells + 16) : Chunk{cells[16]});
        const Chunk both = clamp(load_chunk(cells)) | Chunk(Words(high) << 4);
        std::memcpy(&text_.byte(lane, 16 * i), &both, sizeof both);
      }
    }
    text_.transpose(kTextChunks);
    for (int cell = 0; cell < kCells; ++cell) {
      const Vector* bit = digit_bits(cell);
      const Vector by_low[] = {~(bit[0] | bit[1]), bit[0] & ~bit[1], bit[1] & ~bit[0],
                               bit[0] & bit[1]};
      const Vector by_high[] = {~(bit[2] | bit[3]), bit[2], bit[3]};
      const Vector blank = by_low[0] & by_high[0];
      NONET_UNROLL
      for (int digit = 1; digit <= 9; ++digit)
        planes_.candidate(cell, digit - 1) = or_both(blank, by_low[digit % 4], by_high[digit / 4]);
    }
  }

  void write_solutions(Vector lanes, Results results, std::size_t first) {
    for (int cell = 0; cell < kCells; ++cell) {
      Numbers<4> number{};
      NONET_UNROLL
      for (int digit = 1; digit <= 9; ++digit) {
        NONET_UNROLL
        for (int bit = 0; bit < 4; ++bit) {
          if ((digit >> bit & 1) != 0) number.bit[bit] |= planes_.candidate(cell, digit - 1);
        }
      }
      NONET_UNROLL
      for (int bit = 0; bit < 4; ++bit) digit_bits(cell)[bit] = number.bit[bit];
    }
    text_.transpose(kTextChunks);
    const Chunk zero = Chunk{} + results.zero();
    for_each_lane(lanes, [&](Lane lane) {
      std::uint8_t* const cells = results.first(first + lane);
      NONET_UNROLL
      for (int i = 0; i < kTextChunks; ++i) {
        const Chunk both = load_chunk(&text_.byte(lane, 16 * i));
        const Chunk low = (both & 15) + zero;
        const Chunk high = (both >> 4) + zero;
        std::memcpy(cells + 32 * i, &low, sizeof low);
        std::memcpy(cells + 32 * i + 16, &high, i < 2 ? sizeof high : 1);
      }
      if (results.as_lines) cells[kCells] = '\n';
    });
  }

  Planes text_;
  Planes planes_;
  Sweeper sweeper_;
  Survey survey_;
};

}  // namespace nonet::search::NONET_NAMESPACE

// Where the batch engine branches. The choice is made while sliced, and left in each node.
#pragma once

#include "search/batch/sweep.hpp"

namespace nonet::search::NONET_NAMESPACE {

// Writes each lane's first cell that is in `cells`, counted from one end of the grid, as its choice
// from that end. Returns the lanes that have one.
template <End From = End::top>
Vector choose_first(const Vector (&cells)[kCells], Planes& planes) {
  Numbers<4> chunks{};
  Numbers<4> places{};
  const auto note = [](Numbers<4>& numbers, int value, Vector lanes) NONET_INLINE_LAMBDA {
    NONET_UNROLL
    for (int bit = 0; bit < 4; ++bit) numbers.bit[bit] |= lanes & -std::uint64_t(value >> bit & 1);
  };
  Vector found{};
  NONET_NO_UNROLL
  for (int chunk = 0; chunk < 5; ++chunk) {
    const Vector found_before = found;
    NONET_UNROLL
    for (int place = 0; place < 16; ++place) {
      const Vector here = cells[counted_from(From, 16 * chunk + place)];
      note(places, place, here & ~found);
      found |= here;
    }
    note(chunks, chunk, found & ~found_before);
  }
  note(chunks, 5, ~found);  // It holds only the last cell.
  NONET_UNROLL
  for (int bit = 0; bit < 4; ++bit) {
    planes.choice(From, bit) = places.bit[bit];
    planes.choice(From, 4 + bit) = chunks.bit[bit];
  }
  return found | cells[counted_from(From, kLastCell)];
}

// The merits, as triads.hpp defines them, of the nine triads of a band or stack, by line and box. A
// triad with only one open cell gains 1 more.
// From one of its cells, the next in line is `along` further on, and the next line `across`.
[[gnu::noinline]] inline void rate_triads(const Vector* open, int across, int along,
                                          Numbers<4> (&merits)[3][3]) {
  Numbers<2> counts[3][3];
  NONET_UNROLL
  for (int i = 0; i < 9; ++i) {
    const Vector* cell = open + i / 3 * across + i % 3 * 3 * along;
    counts[i / 3][i % 3] = count_of(cell[0], cell[along], cell[2 * along]);
  }
  NONET_UNROLL
  for (int i = 0; i < 9; ++i) {
    const int line = i / 3;
    const int box = i % 3;
    const auto in_line = add<3>(counts[line][(box + 1) % 3], counts[line][(box + 2) % 3]);
    const auto in_box = add<3>(counts[(line + 1) % 3][box], counts[(line + 2) % 3][box]);
    const Numbers<2>& own = counts[line][box];
    const Numbers<3> for_solved = {~own.bit[1], ~own.bit[0], ~own.bit[1]};  // 5, 2 or 0
    const auto merit = add<5>(add<4>(in_line, in_box), for_solved);
    // At most 14, so that a score fits its bits.
    Numbers<4>& capped = merits[line][box];
    NONET_UNROLL
    for (int bit = 1; bit < 4; ++bit) capped.bit[bit] = merit.bit[bit] | merit.bit[4];
    capped.bit[0] = merit.bit[0] & ~all_of(capped.bit[1], capped.bit[2], capped.bit[3]);
  }
}

inline constexpr int kScoreBits = 5;
using Scores = Vector[kScoreBits][kCells];

// The merits of a cell's two triads, and 2 more if it is a pair. Returns the lanes in which a cell
// with few candidates has the top bit.
NONET_INLINE Vector score_cells(const Survey& survey, Scores& scores) {
  Numbers<4> rows[3][3][3];
  Numbers<4> columns[3][3][3];
  for (int i = 0; i < 3; ++i) {
    rate_triads(survey.open + 27 * i, 9, 1, rows[i]);
    rate_triads(survey.open + 3 * i, 1, 9, columns[i]);
  }
  Vector reached{};
  NONET_NO_UNROLL
  for (int row = 0; row < 9; ++row) {
    NONET_UNROLL
    for (int column = 0; column < 9; ++column) {
      const int cell = cell_at(row, column);
      auto score = add<kScoreBits>(rows[row / 3][row % 3][column / 3],
                                   columns[column / 3][column % 3][row / 3]);
      Vector carry = survey.pair[cell];
      NONET_UNROLL
      for (int bit = 1; bit < kScoreBits; ++bit) {
        score.bit[bit] ^= carry;
        carry &= ~score.bit[bit];
      }
      NONET_UNROLL
      for (int bit = 0; bit < kScoreBits; ++bit) scores[bit][cell] = score.bit[bit];
      reached = or_both(reached, survey.few[cell], score.bit[kScoreBits - 1]);
    }
  }
  return reached;
}

// Of each lane's cells with few candidates, keeps those with the best score, and of these the pairs
// if there are any. Returns the lanes in which there are not.
inline Vector keep_best_cells(Survey& survey) {
  Scores scores;
  Vector reached = score_cells(survey, scores);
  // From the top bit down, a cell without the bit drops out in the lanes where some cell has it.
  for (int bit = kScoreBits - 1; bit >= 0; --bit) {
    const Vector* next = bit > 0 ? scores[bit - 1] : survey.pair;
    Lines<Vector> reaching{};
    NONET_NO_UNROLL
    for (int cell = 0; cell < kCells; cell += 3) {
      NONET_UNROLL
      for (int i = 0; i < 3; ++i) {
        const Vector kept = remove_unless(survey.few[cell + i], scores[bit][cell + i], reached);
        survey.few[cell + i] = kept;
        reaching.line[i] = or_both(reaching.line[i], kept, next[cell + i]);
      }
    }
    reached = reaching.any();
  }
  for (int cell = 0; cell < kCells; ++cell)
    survey.few[cell] = remove_unless(survey.few[cell], survey.pair[cell], reached);
  return ~reached;
}

// For a node with no cell chosen: an open cell with the fewest, or nearly. Nines are not
// counted, since that would take longer than it saves.
inline int narrowest_cell(const Node& node) {
  constexpr Chunk kSizes = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  Chunk sizes[5];
  NONET_UNROLL
  for (int i = 0; i < 5; ++i)
    sizes[i] = look_up(kSizes, node.chunks[i] & 15) + look_up(kSizes, node.chunks[i] >> 4);
  for (std::uint8_t size = 2; size <= 8; ++size) {
    for (int i = 0; i < 5; ++i) {
      if (const unsigned cells = top_bits(Chunk(sizes[i] == size)))
        return 16 * i + std::countr_zero(cells);
    }
  }
  return kLastCell;
}

}  // namespace nonet::search::NONET_NAMESPACE

// One node of the batch engine: the candidates of every cell, in 96 bytes.
//
//     bytes  0-80   a cell each; bit d is set if the digit d + 1 is a candidate, for 1 to 8
//     byte     81   the cell chosen for the next guess
//     bytes 82-92   a bit for each cell, set if 9 is a candidate
//     byte     93   each solution below this node stands for 2 to the power of this many
//     byte     94   the cell for a second guess, counted from the bottom
//     byte     95   1 in a pending node that stands for the alternatives to both guesses
//
// With a byte for a cell, a node is one table look-up away from a `Grid`.
#pragma once

namespace nonet::search::NONET_NAMESPACE {

inline constexpr int kChunks = 6;
inline constexpr int kNinesByte = 82;
inline constexpr int kMirrorsByte = 93;
inline constexpr int kTwiceByte = 95;
inline constexpr int kLastCell = kCells - 1;  // The only one in the last chunk.

enum class End : std::uint8_t { top, bottom };
constexpr int choice_byte(End end) { return end == End::top ? 81 : 94; }
constexpr unsigned counted_from(End end, unsigned cell) {
  return end == End::top ? cell : kLastCell - cell;
}

NONET_INLINE Chunk load_chunk(const void* bytes) {
  Chunk chunk;
  std::memcpy(&chunk, bytes, sizeof chunk);
  return chunk;
}

struct Node {
  Chunk chunks[kChunks];

  [[nodiscard]] std::uint8_t byte(std::size_t i) const {
    return reinterpret_cast<const std::uint8_t*>(chunks)[i];
  }
  std::uint8_t& byte(std::size_t i) { return reinterpret_cast<std::uint8_t*>(chunks)[i]; }

  [[nodiscard]] DigitSet operator[](int cell) const {
    return DigitSet::from_bits(byte(cell) | (byte(kNinesByte + cell / 8) >> cell % 8) << 8);
  }
};

// The last chunk, from the last cell's candidates and the nines of the other chunks.
NONET_INLINE Chunk last_chunk(std::uint64_t last_cell, const std::uint64_t (&nines)[5]) {
  using Words = std::uint64_t __attribute__((vector_size(16)));
  return Chunk(Words{(last_cell & 0xff) | nines[0] << 16 | nines[1] << 32 | nines[2] << 48,
                     nines[3] | nines[4] << 16 | (last_cell >> 8) << 32});
}

NONET_INLINE Node node_of(const Grid& grid) {
  constexpr Chunk kLowDigits = {0xff, 1, 2, 4, 8, 16, 32, 64, 128};
  constexpr Chunk kNine = {0x80, 0, 0, 0, 0, 0, 0, 0, 0, 0x80};
  static constexpr std::uint16_t kAllDigits[] = {0x1ff, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0};
  constexpr std::uint8_t kNoDigit = 10;
  const Chunk most = in_register(Chunk{} + kNoDigit);
  Node node;
  std::uint64_t nines[5];
  NONET_UNROLL
  for (int i = 0; i < 5; ++i) {
    Chunk digits = load_chunk(&grid.cells[16 * i]);
    digits = digits < most ? digits : most;
    node.chunks[i] = look_up(kLowDigits, digits);
    nines[i] = top_bits(look_up(kNine, digits));
  }
  node.chunks[5] = last_chunk(kAllDigits[std::min(grid[kLastCell], kNoDigit)], nines);
  return node;
}

NONET_INLINE Node node_of(const Marks& marks) {
  Node node;
  std::uint64_t nines[5];
  NONET_UNROLL
  for (int i = 0; i < 5; ++i) {
    const Chunk a = load_chunk(&marks.cells[16 * i]);
    const Chunk b = load_chunk(&marks.cells[16 * i + 8]);
    node.chunks[i] =
        __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    const Chunk high =
        __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
    nines[i] = top_bits(-high);
  }
  node.chunks[5] = last_chunk(marks[kLastCell].bits(), nines);
  return node;
}

inline Marks marks_of(const Node& node) {
  Marks marks;
  for (int cell = 0; cell < kCells; ++cell) marks[cell] = node[cell];
  return marks;
}

// The digits of a solved node. A cell whose byte is 0 holds a 9.
NONET_INLINE void write_solution(const Node& node, std::uint8_t zero, std::uint8_t* cells) {
  constexpr Chunk kByLowHalf = {9, 1, 2, 0, 3, 0, 0, 0, 4};
  constexpr Chunk kLessByHighHalf = {0, 4, 3, 0, 2, 0, 0, 0, 1};
  NONET_UNROLL
  for (int i = 0; i < kChunks; ++i) {
    const Chunk digits = look_up(kByLowHalf, node.chunks[i] & 15) -
                         look_up(kLessByHighHalf, node.chunks[i] >> 4) + zero;
    std::memcpy(cells + 16 * i, &digits, i < 5 ? sizeof digits : 1);
  }
}

}  // namespace nonet::search::NONET_NAMESPACE

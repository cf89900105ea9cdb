// The commonest form of a puzzle, 81 digits and dots, read and written without a branch.
#pragma once

#include <cstdint>
#include <cstring>

#include <nonet/grid.hpp>

namespace nonet {
namespace plain {

// Sixteen bytes at once, on any CPU.
using Bytes = std::uint8_t __attribute__((vector_size(16)));

// Passes 81 bytes through `convert` in six steps. The last one overlaps the one before it.
template <class Convert>
inline void convert_cells(const void* from, void* to, Convert convert) {
#pragma GCC unroll 6
  for (const int offset : {0, 16, 32, 48, 64, kCells - 16}) {
    Bytes bytes;
    std::memcpy(&bytes, static_cast<const char*>(from) + offset, sizeof bytes);
    bytes = convert(bytes);
    std::memcpy(static_cast<char*>(to) + offset, &bytes, sizeof bytes);
  }
}

inline Bytes max(Bytes a, Bytes b) { return a > b ? a : b; }

inline bool none_above(Bytes bytes, std::uint8_t most) {
  const auto above = bytes > most;
  std::uint64_t halves[2];
  std::memcpy(halves, &above, sizeof halves);
  return (halves[0] | halves[1]) == 0;
}

}  // namespace plain

// Reads 81 characters. Returns false, leaving nonsense in `grid`, unless each is a digit or a dot.
inline bool read_plain_line(const char* line, Grid& grid) {
  plain::Bytes highest = {};
  plain::convert_cells(line, grid.cells.data(), [&](plain::Bytes symbols) {
    // ASCII runs ". / 0 1 ... 9". Flipping the low bit swaps '.' with '/' and keeps digits digits,
    // so the eleven good symbols become one range.
    highest = plain::max(highest, (symbols ^ 1) - '/');
    return plain::max(symbols, plain::Bytes{} + '0') - '0';
  });
  return plain::none_above(highest, 10);
}

// The same for a grid with no blank: each character must be a digit from 1 to 9.
inline bool read_full_line(const char* line, Grid& grid) {
  plain::Bytes highest = {};
  plain::convert_cells(line, grid.cells.data(), [&](plain::Bytes symbols) {
    highest = plain::max(highest, symbols - '1');
    return symbols - '0';
  });
  return plain::none_above(highest, 8);
}

// Writes 81 cells as 81 characters.
inline void write_plain_line(const std::uint8_t* cells, char* line) {
  plain::convert_cells(cells, line, [](plain::Bytes digits) {
    return digits + '0' - (reinterpret_cast<plain::Bytes>(digits == 0) & ('0' - '.'));
  });
}

}  // namespace nonet

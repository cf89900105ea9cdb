#include "write/text/grid.hpp"

#include "grid/houses.hpp"
#include "puzzle/plain_line.hpp"

namespace nonet {
namespace text {
namespace {

void append_rows(std::string& out, const Grid& grid, std::string_view gap) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (cell > 0) out += column_of(cell) == 0 ? "\n" : gap;
    out += static_cast<char>('0' + grid[cell]);
  }
}

}  // namespace

void append(std::string& out, const Grid& grid, Layout layout) {
  switch (layout) {
    case Layout::line:
      out.resize(out.size() + kCells);
      return write_plain_line(grid, &out[out.size() - kCells]);
    case Layout::grid: return append_rows(out, grid, " ");
    case Layout::rows: return append_rows(out, grid, "");
    case Layout::pretty: return append_pretty(out, grid, grid, false);
    case Layout::marks: return append(out, Marks(grid));
  }
}

void append(std::string& out, const Marks& marks) {
  for (const DigitSet candidates : marks.cells) {
    for (int digit = 1; digit <= 9; ++digit) {
      out += candidates.contains(digit) ? static_cast<char>('0' + digit) : '.';
    }
  }
}

void append_pretty(std::string& out, const Grid& grid, const Grid& givens, bool colour) {
  // Where there is no colour to tell them apart, givens stand in brackets, which need more room.
  const bool brackets = !colour && grid != givens;
  const std::string_view border =
      brackets ? "+---------+---------+---------+" : "+-------+-------+-------+";
  for (int cell = 0; cell < kCells; ++cell) {
    if (cell % 27 == 0) out.append(border).append("\n");
    if (cell % 3 == 0) out += brackets ? "|" : "| ";
    const char symbol = grid[cell] == 0 ? '.' : static_cast<char>('0' + grid[cell]);
    if (brackets) {
      out += givens[cell] != 0 ? std::string{'[', symbol, ']'} : std::string{' ', symbol, ' '};
    } else if (grid[cell] != givens[cell]) {
      out.append("\x1b[36m").append(1, symbol).append("\x1b[0m ");
    } else {
      out += {symbol, ' '};
    }
    if (column_of(cell) == 8) out += "|\n";
  }
  out += border;
}

}  // namespace text

std::string to_string(const Grid& grid, Layout layout) {
  std::string out;
  text::append(out, grid, layout);
  return out;
}

std::string to_string(const Marks& marks) {
  std::string out;
  text::append(out, marks);
  return out;
}

}  // namespace nonet

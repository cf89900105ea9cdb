#include "write/text/grid.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "base/characters.hpp"
#include "grid/bits.hpp"
#include "puzzle/plain_line.hpp"
#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet {
namespace write {
namespace {

int side_of(std::size_t cells) {
  int side = 0;
  while (std::size_t{1} * side * side < cells) ++side;
  return side;
}

char character_for(int digit, const Notation& notation) {
  const std::string_view symbols = symbols_of(notation.alphabet);
  const char symbol = digit <= std::ssize(symbols) ? symbols[digit - 1] : '?';
  return notation.lower_case && is_letter(symbol) ? static_cast<char>(symbol | ' ') : symbol;
}

std::string coloured(const std::string& text) { return "\x1b[36m" + text + "\x1b[0m"; }

// The height and width of what a frame surrounds: a usual box, or else the whole grid.
std::pair<int, int> box_of(int side, const Variant* puzzle) {
  const int rows = variant::box_rows(side);
  const bool boxed = rows > 1 && (puzzle == nullptr || variant::has_usual_boxes(*puzzle));
  return boxed ? std::pair(rows, side / rows) : std::pair(side, side);
}

// Cells of one width, with walls between the regions of a jigsaw.
void append_in_regions(std::string& out, const std::vector<std::string>& cells, std::size_t width,
                       const Variant& puzzle) {
  const int side = puzzle.size;
  const auto region = [&](int row, int column) {
    const auto cell = variant::cell_at({row, column}, side);
    return cell ? std::optional(puzzle.regions[*cell]) : std::nullopt;
  };
  const auto has_top = [&](int row, int column) {
    return region(row, column) != region(row - 1, column);
  };
  const auto has_left = [&](int row, int column) {
    return region(row, column) != region(row, column - 1);
  };
  for (int row = 0; row <= side; ++row) {
    for (int column = 0; column <= side; ++column) {
      const bool across = has_top(row, column) || has_top(row, column - 1);
      const bool down = has_left(row, column) || has_left(row - 1, column);
      out += across ? (down ? '+' : '-') : (down ? '|' : ' ');
      if (column < side) out.append(width, has_top(row, column) ? '-' : ' ');
    }
    if (row == side) return;
    out += '\n';
    for (int column = 0; column < side; ++column) {
      out += (has_left(row, column) ? '|' : ' ') + cells[row * side + column];
    }
    out += "|\n";
  }
}

bool is_jigsaw(const Variant& puzzle) {
  return !variant::has_usual_boxes(puzzle) &&
         std::ranges::count(puzzle.regions, Variant::kNoRegion) < std::ssize(puzzle.regions);
}

void append_pretty(std::string& out, std::span<const std::uint8_t> digits, const Notation& notation,
                   const Frame& frame) {
  const int side = side_of(digits.size());
  const Digits givens =
      frame.puzzle ? frame.puzzle->givens() : Digits(digits.begin(), digits.end());
  const auto [box_height, box_width] = box_of(side, frame.puzzle);
  // Where there is no colour to tell them apart, givens stand in brackets, which need more room.
  const bool brackets = !frame.colour && !std::ranges::equal(digits, givens);
  const std::size_t width = symbol_for(side, notation).size();

  std::vector<std::string> shown;
  for (int cell = 0; cell < side * side; ++cell) {
    std::string symbol = digits[cell] == 0 ? "." : symbol_for(digits[cell], notation);
    symbol.insert(0, width - symbol.size(), ' ');
    if (!brackets && digits[cell] != givens[cell]) symbol = coloured(symbol);
    shown.push_back(brackets && givens[cell] != 0 ? '[' + symbol + ']' : ' ' + symbol + ' ');
  }
  if (frame.puzzle != nullptr && is_jigsaw(*frame.puzzle)) {
    return append_in_regions(out, shown, width + 2, *frame.puzzle);
  }

  std::string border = "+";
  for (int box = 0; box < side / box_width; ++box) {
    border.append(brackets ? (width + 2) * box_width : (width + 1) * box_width + 1, '-') += '+';
  }
  for (int cell = 0; cell < side * side; ++cell) {
    if (cell % (box_height * side) == 0) out.append(border).append("\n");
    if (cell % box_width == 0) out += brackets ? "|" : "| ";
    out += brackets ? shown[cell] : shown[cell].substr(1);
    if ((cell + 1) % side == 0) out += "|\n";
  }
  out += border;
}

void append_rows(std::string& out, std::span<const std::uint8_t> digits, const Notation& notation) {
  const int side = side_of(digits.size());
  const bool numbers = notation.alphabet == Alphabet::numbers;
  const bool in_rows = notation.layout != Layout::line;
  const bool spaced = numbers || notation.layout == Layout::grid;
  const char blank = numbers || (in_rows && notation.alphabet == Alphabet::usual) ? '0' : '.';
  for (int cell = 0, column = 0; cell < side * side; ++cell, ++column) {
    if (column == side) column = 0;
    const bool new_row = in_rows && column == 0;
    if (cell > 0 && (new_row || spaced)) out += new_row ? '\n' : ' ';
    if (numbers) {
      out += std::to_string(digits[cell]);
    } else {
      out += digits[cell] == 0 ? blank : character_for(digits[cell], notation);
    }
  }
}

}  // namespace

std::string symbol_for(int digit, const Notation& notation) {
  if (notation.alphabet == Alphabet::numbers) return std::to_string(digit);
  return {character_for(digit, notation)};
}

void append_grid(std::string& out, std::span<const std::uint8_t> digits, const Notation& notation,
                 const Frame& frame) {
  if (notation.layout == Layout::pretty) return append_pretty(out, digits, notation, frame);
  if (notation.layout == Layout::marks) {
    const Variant empty(side_of(digits.size()));
    return append_marks(out, variant::filled(empty, {digits.begin(), digits.end()}).candidates,
                        notation);
  }
  if (notation.layout != Layout::line || digits.size() != kCells || !notation.has_usual_symbols()) {
    return append_rows(out, digits, notation);
  }
  out.resize(out.size() + kCells);
  write_plain_line(digits.data(), &out[out.size() - kCells]);
}

void append_marks(std::string& out, std::span<const std::uint32_t> candidates,
                  const Notation& notation) {
  const int side = side_of(candidates.size());
  for (const variant::Mask digits : candidates) {
    for (int digit = 1; digit <= side; ++digit) {
      out += (digits & variant::only(digit)) != 0 ? character_for(digit, notation) : '.';
    }
  }
}

void append_framed_marks(std::string& out, std::span<const std::uint32_t> candidates,
                         const Notation& notation, const Variant& puzzle, bool colour) {
  const int side = puzzle.size;
  const auto [box_height, box_width] = box_of(side, &puzzle);
  std::vector<int> widths(side, 1);
  for (int cell = 0; cell < side * side; ++cell) {
    widths[cell % side] = std::max(widths[cell % side], variant::count_of(candidates[cell]));
  }
  std::string border = "+";
  for (int column = 0; column < side; ++column) {
    border.append(widths[column] + 1, '-').append((column + 1) % box_width == 0 ? "-+" : "");
  }
  for (int cell = 0; cell < side * side; ++cell) {
    if (cell % (box_height * side) == 0) out.append(border).append("\n");
    if (cell % box_width == 0) out += "| ";
    std::string symbols;
    for (const int bit : bits_of(candidates[cell])) symbols += character_for(bit + 1, notation);
    out += colour && variant::several(puzzle.candidates[cell]) ? coloured(symbols) : symbols;
    out.append(widths[cell % side] + 1 - symbols.size(), ' ');
    if ((cell + 1) % side == 0) out += "|\n";
  }
  out += border;
}

void append_labels(std::string& out, const Variant& puzzle) {
  for (const int region : puzzle.regions) out += symbols_of(Alphabet::letters)[region];
}

std::string cells_of(const Variant& puzzle, Notation notation) {
  notation.layout = Layout::line;
  std::string line;
  has_pencil_marks(puzzle) ? append_marks(line, puzzle.candidates, notation)
                           : append_grid(line, puzzle.givens(), notation);
  return line;
}

}  // namespace write

std::string to_string(const Grid& grid, Layout layout) {
  std::string text;
  write::append_grid(text, grid.cells, {layout});
  return text;
}

std::string to_string(const Marks& marks) {
  std::string text;
  write::append_marks(text, Variant(marks).candidates);
  return text;
}

std::string to_line(const Variant::Digits& digits) {
  std::string line;
  for (const int digit : digits) line += digit == 0 ? '.' : write::character_for(digit, {});
  return line;
}

}  // namespace nonet

#include "variant/plain/notation.hpp"

#include <algorithm>

#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet::variant {
namespace {

char symbol_of(int digit, const Notation& notation) {
  if (digit == 0) return notation.blank;
  const char symbol = symbols_of(notation.alphabet)[digit - 1];
  return notation.lower_case && symbol >= 'A' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}

std::string cell_text(int digit, const Notation& notation) {
  const bool number = notation.alphabet == Alphabet::numbers && digit != 0;
  return number ? std::to_string(digit) : std::string(1, symbol_of(digit, notation));
}

std::string write_pretty(const Digits& digits, const Variant& shape, const Notation& notation) {
  const int size = shape.size;
  const bool boxed = has_usual_boxes(shape) && box_rows(size) > 1;
  const int rows = boxed ? box_rows(size) : size;
  const int columns = boxed ? size / rows : size;
  const std::size_t width = notation.alphabet == Alphabet::numbers && size > 9 ? 3 : 2;
  const auto border = [&](const char* left, const char* middle, const char* right) {
    std::string line;
    for (int box = 0; box < size / columns; ++box) {
      line += box == 0 ? left : middle;
      for (std::size_t i = 0; i <= width * columns; ++i) line += "─";
    }
    return line + right;
  };
  std::string text = border("┌", "┬", "┐") + '\n';
  for (int cell = 0; cell < size * size; ++cell) {
    if (cell > 0 && cell % (rows * size) == 0) text += border("├", "┼", "┤") + '\n';
    if (cell % size == 0) text += "│";
    const std::string symbol = cell_text(digits[cell], notation);
    text.append(width - symbol.size(), ' ').append(symbol);
    if ((cell + 1) % columns == 0) text += " │";
    if ((cell + 1) % size == 0) text += '\n';
  }
  return text + border("└", "┴", "┘");
}

}  // namespace

std::string_view symbols_of(Alphabet alphabet) {
  if (alphabet == Alphabet::letters) return "ABCDEFGHIJKLMNOPQRSTUVWXY";
  return alphabet == Alphabet::from_zero ? "0123456789ABCDEFGHIJKLMNO"
                                         : "123456789ABCDEFGHIJKLMNOP";
}

std::string write_grid(const Digits& digits, const Variant& shape, Notation notation) {
  if (notation.layout == Layout::pretty) return write_pretty(digits, shape, notation);
  if (notation.layout == Layout::marks) {
    return write_marks(filled(Variant(shape.size), digits).candidates, shape.size, notation);
  }
  const bool spaced = notation.layout == Layout::grid || notation.alphabet == Alphabet::numbers;
  std::string text;
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    const bool new_row = notation.layout != Layout::line && cell % shape.size == 0;
    if (cell > 0 && (new_row || spaced)) text += new_row ? '\n' : ' ';
    spaced ? text += cell_text(digits[cell], notation) : text += symbol_of(digits[cell], notation);
  }
  return text;
}

std::string write_marks(const Candidates& candidates, int size, Notation notation) {
  notation.blank = '.';
  std::string text;
  for (const Mask digits : candidates) {
    for (int digit = 1; digit <= size; ++digit) {
      text += symbol_of((digits & only(digit)) != 0 ? digit : 0, notation);
    }
  }
  return text;
}

std::string write_labels(const Variant& puzzle) {
  std::string text;
  for (const int region : puzzle.regions) text += symbols_of(Alphabet::letters)[region];
  return text;
}

bool has_pencil_marks(const Variant& puzzle) {
  return std::ranges::any_of(puzzle.candidates, [&](Mask digits) {
    return count_of(digits) != 1 && digits != up_to(puzzle.size);
  });
}

}  // namespace nonet::variant

std::string nonet::to_line(const Variant::Digits& digits) {
  std::string line;
  for (const int digit : digits) {
    line += digit <= Variant::kLargest ? variant::symbol_of(digit, {}) : '?';
  }
  return line;
}

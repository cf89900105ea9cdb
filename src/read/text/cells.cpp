#include "read/text/cells.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "puzzle/plain_line.hpp"
#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet::read {
namespace {

// 0 if it is none.
int digit_of(char symbol, Alphabet alphabet, std::size_t side) {
  const char capital = is_letter(symbol) ? static_cast<char>(symbol & ~' ') : symbol;
  const std::string_view symbols = symbols_of(alphabet).substr(0, side);
  if (alphabet == Alphabet::usual && symbol <= '9') {
    return symbol > '0' && symbol <= symbols.back() ? symbol - '0' : 0;
  }
  return static_cast<int>(symbols.find(capital) + 1);
}

Alphabet alphabet_of(std::string_view symbols, const Syntax& syntax) {
  if (syntax.side == 9) return Alphabet::usual;
  const auto any = [&](auto is) { return std::ranges::any_of(symbols, is); };
  if (!any([](char c) { return c >= '1' && c <= '9'; })) {
    return any([&](char c) { return syntax.is_given(c); }) ? Alphabet::letters : Alphabet::usual;
  }
  // 0 is a digit if the usual highest one is missing, and something else is the blank or none is.
  const std::size_t zeros = std::ranges::count(symbols, '0');
  const auto is_highest = [&](char c) {
    return digit_of(c, Alphabet::usual, syntax.side) == static_cast<int>(syntax.side);
  };
  if (syntax.side <= 9 || zeros == 0 || any(is_highest)) return Alphabet::usual;
  const bool has_blank = any([&](char c) { return c != '0' && !syntax.is_given(c); });
  return has_blank || zeros == syntax.side ? Alphabet::from_zero : Alphabet::usual;
}

std::string name_of_cell(std::size_t cell, const Syntax& syntax) {
  return variant::name_of(static_cast<int>(cell), static_cast<int>(syntax.side));
}

// SudoCue writes a `u` before each digit that the player has placed.
bool is_entry(std::string_view cell, const Syntax& syntax) {
  return syntax.side <= 9 && cell.size() == 2 && cell[0] == 'u';
}

std::optional<int> read_pencil_marks(std::span<const std::string> cells, const Syntax& syntax,
                                     Record& record) {
  const auto is_marked = [&](const std::string& cell) {
    return cell.size() > 1 && !is_entry(cell, syntax);
  };
  const auto marked = std::ranges::find_if(cells, is_marked);
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    variant::Mask digits = 0;
    for (const char c : cells[cell]) {
      if (const int digit = digit_of(c, Alphabet::usual, syntax.side))
        digits |= variant::only(digit);
    }
    if (is_entry(cells[cell], syntax)) {
      record.progress.entries.resize(cells.size());
      record.progress.entries[cell] = variant::highest(digits);
    } else if (digits != 0) {
      record.puzzle.candidates[cell] = digits;
    } else if (marked != cells.end()) {
      // A grid of pencil marks has no blanks, so beside one "12" is a slip and not two candidates.
      record.fail(name_of_cell(marked - cells.begin(), syntax) +
                  " holds more than one digit, but other cells are blank; "
                  "pencil marks must fill every cell");
      return marked - cells.begin();
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fault> read_symbols(std::string_view symbols, const Syntax& syntax, Record& record) {
  if (Grid grid;
      syntax.side == 9 && symbols.size() == kCells && read_plain_line(&symbols[0], grid)) {
    record.puzzle = Variant(Marks(grid));
    return std::nullopt;
  }
  const Alphabet alphabet = alphabet_of(symbols, syntax);
  record.puzzle = Variant(static_cast<int>(syntax.side));
  record.notation.alphabet = alphabet;
  const std::size_t each = symbols.size() / syntax.cells;
  for (std::size_t i = 0; i < symbols.size(); ++i) {
    const char symbol = symbols[i];
    const int digit = digit_of(symbol, alphabet, syntax.side);
    record.notation.lower_case |= digit != 0 && is_small_letter(symbol);
    if (digit == 0 && !kBlanks(symbol) && symbol != '-') {
      return Fault{name_of_cell(i / each, syntax) + " holds " + character_name(symbols.substr(i)) +
                       ", but the digits are " +
                       std::string(symbols_of(alphabet).substr(0, syntax.side)),
                   &symbols[i]};
    }
    if (each == 1) {
      if (digit != 0) record.puzzle.candidates[i] = variant::only(digit);
    } else if (const int place = static_cast<int>(i % each) + 1; digit == 0) {
      record.puzzle.candidates[i / each] &= ~variant::only(place);
    } else if (digit != place) {
      return Fault{"the pencil marks of " + name_of_cell(i / each, syntax) + " have " + symbol +
                       " in the place of " + symbols_of(alphabet)[place - 1],
                   &symbols[i]};
    }
  }
  return std::nullopt;
}

Digits digits_of(std::string_view symbols, const Syntax& syntax) {
  if (Grid grid; syntax.side == 9 && symbols.size() == kCells && read_plain_line(&symbols[0], grid))
    return {grid.cells.begin(), grid.cells.end()};
  const Alphabet alphabet = alphabet_of(symbols, syntax);
  Digits digits(symbols.size());
  std::ranges::transform(symbols, digits.begin(),
                         [&](char c) { return digit_of(c, alphabet, syntax.side); });
  return digits;
}

std::optional<Fault> check_cell(std::string_view cell, const Syntax& syntax) {
  if (cell.size() == 1 && syntax.is_symbol(cell[0])) return std::nullopt;
  if (is_entry(cell, syntax)) cell.remove_prefix(1);
  variant::Mask digits = 0;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (!syntax.is_symbol(cell[i])) return strange_symbol(cell.substr(i));
    if (const int digit = digit_of(cell[i], Alphabet::usual, syntax.side))
      digits |= variant::only(digit);
  }
  const bool good = syntax.side <= 9
                        ? variant::count_of(digits) == std::ssize(cell)
                        : cell.size() == 2 && whole_number(cell).value_or(SIZE_MAX) <= syntax.side;
  if (cell.size() <= 1 || good) return std::nullopt;
  constexpr std::size_t kLongestQuote = 20;
  return Fault{std::string(cell.substr(0, kLongestQuote)) + " is not a digit from 1 to " +
                   std::to_string(syntax.side),
               &cell.front()};
}

std::optional<int> read_cells(std::span<const std::string> cells, const Syntax& syntax,
                              Record& record) {
  const auto is_long = [](const std::string& cell) { return cell.size() > 1; };
  const auto has_letter = [&](const std::string& cell) {
    return cell.size() == 1 && is_letter(cell[0]) && syntax.is_given(cell[0]);
  };
  const bool numbers = syntax.side > 9 && std::ranges::none_of(cells, has_letter);
  // Long cells are read below. Here, only what they stand beside is checked.
  std::string symbols;
  for (const std::string& cell : cells) {
    const std::size_t number = numbers ? whole_number(cell).value_or(0) : 0;
    symbols += number > 0                     ? symbols_of(Alphabet::usual)[number - 1]
               : cell.size() == 1 && !numbers ? cell[0]
               : is_long(cell) && syntax.side > 9 && !numbers ? '#'
                                                              : '.';
  }
  if (auto fault = read_symbols(symbols, syntax, record)) {
    const std::size_t cell = fault->place - symbols.data();
    record.fail(!is_long(cells[cell]) ? std::move(fault->message)
                                      : name_of_cell(cell, syntax) + " holds " + cells[cell] +
                                            ", but other cells hold letters");
    return cell;
  }
  if (numbers) record.notation.alphabet = Alphabet::numbers;
  if (syntax.side > 9 || std::ranges::none_of(cells, is_long)) return std::nullopt;
  return read_pencil_marks(cells, syntax, record);
}

std::size_t filled_in(const Digits& digits) {
  return digits.size() - std::ranges::count(digits, 0);
}

bool is_nearly_full(const Digits& digits) {
  const std::size_t blanks = digits.size() - filled_in(digits);
  return !digits.empty() && blanks * blanks <= digits.size();
}

bool is_meant_to_solve(const Digits& answer, const Digits& puzzle) {
  if (answer.size() != puzzle.size() || !is_nearly_full(answer)) return false;
  std::size_t kept = 0;
  for (std::size_t cell = 0; cell < puzzle.size(); ++cell) {
    kept += puzzle[cell] != 0 && puzzle[cell] == answer[cell];
  }
  return filled_in(answer) > filled_in(puzzle) && 2 * kept >= filled_in(puzzle);
}

bool are_compatible(const Digits& a, const Digits& b) {
  return std::ranges::equal(a, b, [](int x, int y) { return x == y || x * y == 0; });
}

}  // namespace nonet::read

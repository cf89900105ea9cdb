#include "variant/plain/cells.hpp"

#include <algorithm>
#include <charconv>

#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet::variant {
namespace {

constexpr bool is_small(char c) { return c >= 'a' && c <= 'z'; }
constexpr char capital(char c) { return is_small(c) ? static_cast<char>(c - 'a' + 'A') : c; }

// 0 if it is none.
int digit_of(char c, Alphabet alphabet, int size) {
  return static_cast<int>(symbols_of(alphabet).substr(0, size).find(capital(c)) + 1);
}

bool each_comes_equally_often(std::string_view symbols, int size) {
  std::array<int, 256> times{};
  for (const unsigned char c : symbols) ++times[c];
  return std::ranges::count(times, size) == size;
}

Notation notation_of(std::string_view symbols, int size, Layout layout) {
  const auto any = [&](auto is) { return std::ranges::any_of(symbols, is); };
  const auto blank = std::ranges::find_if(symbols, is_blank_mark);
  const bool has_zero = symbols.find('0') != symbols.npos;
  Notation notation = {.layout = layout, .lower_case = any(is_small)};
  if (blank != symbols.end() || has_zero) notation.blank = blank != symbols.end() ? *blank : '0';
  if (!any([](char c) { return c >= '1' && c <= '9'; })) {
    if (any([](char c) { return capital(c) >= 'A' && capital(c) <= 'Z'; })) {
      notation.alphabet = Alphabet::letters;
    }
  } else if (size > 9 && has_zero &&
             !any([&](char c) { return digit_of(c, Alphabet::usual, size) == size; }) &&
             (blank != symbols.end() || each_comes_equally_often(symbols, size))) {
    notation.alphabet = Alphabet::from_zero;
    if (notation.blank == '0') notation.blank = '.';
  }
  return notation;
}

std::string no_digit(std::string_view text, int cell, int size, std::string_view digits) {
  return name_of(cell, size) + " holds '" + std::string(text.substr(0, 20)) +
         "', but the digits are " + std::string(digits);
}

std::optional<std::string> read_digits(std::string_view symbols, Alphabet alphabet, int size,
                                       Digits& digits) {
  digits.resize(symbols.size());
  for (int cell = 0; cell < std::ssize(symbols); ++cell) {
    const char c = symbols[cell];
    digits[cell] = digit_of(c, alphabet, size);
    if (digits[cell] == 0 && c != '0' && !is_blank_mark(c)) {
      return no_digit({&c, 1}, cell, size, symbols_of(alphabet).substr(0, size));
    }
  }
  return std::nullopt;
}

}  // namespace

bool may_be_cell(char c, int size) {
  return (c >= '0' && c <= '9') || is_blank_mark(c) || digit_of(c, Alphabet::letters, size) != 0;
}

std::optional<std::string> read_symbols(std::string_view symbols, Posed& posed) {
  const int size = posed.puzzle.size;
  posed.notation = notation_of(symbols, size, posed.notation.layout);
  Digits digits;
  if (auto fault = read_digits(symbols, posed.notation.alphabet, size, digits)) return fault;
  posed.puzzle = filled(std::move(posed.puzzle), digits);
  return std::nullopt;
}

std::optional<std::string> read_words(std::span<const std::string> words, Posed& posed) {
  const int size = posed.puzzle.size;
  const auto is_short = [](const std::string& word) { return word.size() <= 1; };
  const auto is_letter = [](const std::string& word) { return word >= "A" && word != "_"; };
  if (std::ranges::all_of(words, is_short) && std::ranges::any_of(words, is_letter)) {
    std::string symbols;
    for (const std::string& word : words) symbols += word.empty() ? '.' : word[0];
    return read_symbols(symbols, posed);
  }
  posed.notation.alphabet = Alphabet::numbers;
  posed.notation.blank = std::ranges::count(words, ".") > 0 ? '.' : '0';
  for (int cell = 0; cell < std::ssize(words); ++cell) {
    const std::string& word = words[cell];
    if (word == "-1" || std::ranges::all_of(word, is_blank_mark)) continue;
    int digit = -1;
    const char* const end = word.data() + word.size();
    if (std::from_chars(word.data(), end, digit).ptr != end || digit < 0 || digit > size) {
      return no_digit(word, cell, size, "1 to " + std::to_string(size));
    }
    if (digit != 0) posed.puzzle.give(cell, digit);
  }
  return std::nullopt;
}

std::optional<std::string> read_marks(std::string_view symbols, Posed& posed) {
  const int size = posed.puzzle.size;
  posed.notation = notation_of(symbols, size, Layout::line);
  std::ranges::fill(posed.puzzle.candidates, 0);
  for (int i = 0; i < std::ssize(symbols); ++i) {
    const int digit = digit_of(symbols[i], posed.notation.alphabet, size);
    if (digit == i % size + 1) {
      posed.puzzle.candidates[i / size] |= only(digit);
    } else if (symbols[i] != '0' && !is_blank_mark(symbols[i])) {
      return "the pencil marks of " + name_of(i / size, size) + " are out of order";
    }
  }
  return std::nullopt;
}

bool look_like_labels(std::string_view symbols, int size) {
  int alike = 0;
  for (const auto& [a, b] : adjacent_pairs(size)) {
    alike += symbols[a] == symbols[b] && !is_blank_mark(symbols[a]) ? 1 : 0;
  }
  return 2 * alike > size * size;
}

std::optional<std::string> read_answer_or_labels(std::string_view symbols, Posed& posed) {
  const int size = posed.puzzle.size;
  if (!look_like_labels(symbols, size)) {
    return read_digits(symbols, notation_of(symbols, size, {}).alphabet, size, posed.answer);
  }
  std::string labels;
  for (int cell = 0; cell < size * size; ++cell) {
    const char label = symbols[cell];
    if (const auto cells = std::ranges::count(symbols, label); cells != size) {
      return "the region '" + std::string(1, label) + "' has " + std::to_string(cells) +
             " cells, not " + std::to_string(size);
    }
    if (labels.find(label) == labels.npos) labels += label;
    posed.puzzle.regions[cell] = static_cast<int>(labels.find(label));
  }
  posed.form = Posed::Form::labelled;
  return std::nullopt;
}

}  // namespace nonet::variant

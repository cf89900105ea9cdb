// Small tools for text, which know nothing of Sudoku.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

// A set of bytes, tested in one step.
class CharSet {
 public:
  constexpr explicit CharSet(std::string_view members) { add(members); }
  constexpr void add(std::string_view members) {
    for (const char c : members) has_[static_cast<std::uint8_t>(c)] = true;
  }
  constexpr bool operator()(char c) const { return has_[static_cast<std::uint8_t>(c)]; }

 private:
  std::array<bool, 256> has_{};
};

inline constexpr CharSet kSpaces(" \t");
inline constexpr CharSet kLineBreaks("\r\n");
inline constexpr CharSet kWhiteSpace(" \t\r\n");

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }
constexpr bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }
// Whether a byte of UTF-8 is not the first of its character.
constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }

constexpr bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == text.npos;
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

constexpr bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  bool found = false;
  for (const std::string_view other : words) found = found || word == other;
  return found;
}

constexpr std::size_t characters_in(std::string_view text) {
  std::size_t characters = 0;
  for (const char c : text) characters += continues_character(c) ? 0 : 1;
  return characters;
}

constexpr std::string_view trim(std::string_view text, const CharSet& unwanted = kSpaces) {
  while (!text.empty() && unwanted(text.front())) text.remove_prefix(1);
  while (!text.empty() && unwanted(text.back())) text.remove_suffix(1);
  return text;
}

// Removes `prefix` from the start of `text`, and returns whether it was there.
constexpr bool eat(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  eat(text, "\xEF\xBB\xBF");
  return text;
}

// In these three, `part` is a view of the same characters as `whole`.
constexpr bool lies_in(std::string_view part, std::string_view whole) {
  return part.data() >= whole.data() && part.data() + part.size() <= whole.data() + whole.size();
}
constexpr std::string_view before(std::string_view part, std::string_view whole) {
  return whole.substr(0, part.data() - whole.data());
}
constexpr std::string_view after(std::string_view part, std::string_view whole) {
  return whole.substr(part.data() + part.size() - whole.data());
}

// Whether a spreadsheet would run a field as a formula, once it had lost any apostrophes before it.
constexpr bool could_be_formula(std::string_view field) {
  const std::size_t start = field.find_first_not_of("' ");
  return start != field.npos && field.find_first_of("=+-@\t\r", start) == start;
}

struct Character {
  char32_t code;
  std::size_t bytes;
};

// The first character of UTF-8 text, or nothing if it is malformed.
std::optional<Character> first_character(std::string_view text);

// The value of plain decimal digits; nothing for a sign, other text or too large a number.
std::optional<std::uint64_t> whole_number(std::string_view text);

using Words = std::vector<std::string_view>;

// The longest stretches of `text` whose characters are all `wanted`.
Words stretches_of(std::string_view text, const auto& wanted) {
  Words stretches;
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t start = end;
    while (end < text.size() && wanted(text[end])) ++end;
    if (end > start) stretches.push_back(text.substr(start, end - start));
  }
  return stretches;
}

inline Words words_of(std::string_view text, const CharSet& separators = kSpaces) {
  return stretches_of(text, [&](char c) { return !separators(c); });
}

// What stands between separators, as in CSV: one within double quotes does not count.
Words fields_of(std::string_view text, char separator);

// The text of such a field.
std::string unquoted(std::string_view field);

std::string lower_case(std::string_view text);

// "1 cell", "8 cells".
std::string counted(std::size_t number, std::string_view noun);

}  // namespace nonet

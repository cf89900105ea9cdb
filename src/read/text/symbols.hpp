// The characters that puzzles are written with, and small tools for text.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet::text {

// A set of bytes, tested in one step.
class CharSet {
 public:
  consteval explicit CharSet(std::string_view members) {
    for (const char c : members) has_[static_cast<std::uint8_t>(c)] = true;
  }
  constexpr bool operator()(char c) const { return has_[static_cast<std::uint8_t>(c)]; }

 private:
  std::array<bool, 256> has_{};
};

inline constexpr CharSet kBlanks(".0_*?xX");
inline constexpr CharSet kCellSymbols("123456789.0_*?xX");
inline constexpr CharSet kLookalikes("OolI");  // Typed or scanned in place of 0 and 1.
inline constexpr CharSet kSpaces(" \t");
inline constexpr CharSet kJoints(" \t,;:|");  // Between the fields of a line.
inline constexpr CharSet kCellSeparators(" \t\r\n,;&|!/()[]{}\"'");
inline constexpr CharSet kOpeningBrackets("([{");
inline constexpr CharSet kBars("|!");
inline constexpr CharSet kLineBreaks("\r\n");

// All the cells of a grid but one row's. It is more than the length of any hash or id.
inline constexpr int kNearlyAllCells = 72;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; }
constexpr bool is_ascii(char c) { return (c & 0x80) == 0; }
// Whether a byte of UTF-8 is not the first of its character.
constexpr bool continues_character(char c) { return (c & 0xC0) == 0x80; }

constexpr bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == text.npos;
}

constexpr std::size_t characters_in(std::string_view text) {
  std::size_t characters = 0;
  for (const char c : text) characters += continues_character(c) ? 0 : 1;
  return characters;
}

// What a cell symbol stands for: a digit, or 0 for a blank.
constexpr std::uint8_t value_of(char symbol) { return is_digit(symbol) ? symbol - '0' : 0; }

constexpr std::string_view trim(std::string_view text, const CharSet& unwanted = kSpaces) {
  while (!text.empty() && unwanted(text.front())) text.remove_prefix(1);
  while (!text.empty() && unwanted(text.back())) text.remove_suffix(1);
  return text;
}

// Whether `part` is a view of some of `whole`. Both must be views of one line.
constexpr bool lies_in(std::string_view part, std::string_view whole) {
  return part.data() >= whole.data() && part.data() + part.size() <= whole.data() + whole.size();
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

using Words = std::vector<std::string_view>;

// Fills `words` with the longest stretches of `text` that hold no separator.
void split_words(std::string_view text, const CharSet& separators, Words& words);

// The longest stretches of `text` whose characters are all `wanted`.
Words stretches_of(std::string_view text, bool (*wanted)(char));

// Fills `fields` with what stands between separators. One within double quotes does not count.
void split_fields(std::string_view text, char separator, Words& fields);

// The text of such a field.
std::string unquoted(std::string_view field);

std::string lower_case(std::string_view text);

// Whether text has dashes, and no other blank.
bool blanks_are_dashes(std::string_view text);

// Whether there are three letters in a row that cannot be meant as cells.
bool has_prose(std::string_view text);

// The line with box drawing, wide digits, dots and spaces as their ASCII likes, and without colour
// codes and invisible marks. `room` holds the result if it differs.
std::string_view to_ascii(std::string_view line, std::string& room);

// A name for the first character of `text` that is safe to print: "the letter O", "'#'", "U+2605".
std::string character_name(std::string_view text);

}  // namespace nonet::text

#include "read/text/symbols.hpp"

#include <utf8/unchecked.h>

#include <algorithm>
#include <functional>

namespace nonet::text {
namespace {

std::optional<std::string_view> ascii_like(char32_t code) {
  const auto among = [&](std::u32string_view codes) { return codes.find(code) != codes.npos; };
  if (among(U"│┃║┆┇┊┋╎╏¦｜")) return "|";
  if (among(U"─━═┄┅┈┉╌╍–—―")) return "-";
  if (code >= U'─' && code <= U'╿') return "+";
  if (code >= U'０' && code <= U'９') return std::string_view("0123456789").substr(code - U'０', 1);
  if (among(U"·•∙⋅．□")) return ".";
  if (among(U"…")) return "...";
  if (among(U"“”‘’")) return "'";
  if (among(U"，")) return ",";
  if (among(U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000\f\v")) return " ";
  if (among(U"\uFEFF\u200B\u200E\u200F\x1A")) return "";
  return std::nullopt;
}

// The length of the terminal's colour code with which `text` starts, or 0.
std::size_t colour_code_size(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t end = text.find_first_not_of("0123456789;", 2);
  return end != text.npos && text[end] == 'm' ? end + 1 : 0;
}

std::string hexadecimal(char32_t number, std::size_t least_digits) {
  std::string digits;
  for (; number != 0 || digits.size() < least_digits; number /= 16) {
    digits.insert(0, 1, "0123456789ABCDEF"[number % 16]);
  }
  return digits;
}

}  // namespace

std::optional<Character> first_character(std::string_view text) {
  const std::string_view start = text.substr(0, 4);
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) return std::nullopt;
  auto end = start.begin();
  const char32_t code = utf8::unchecked::next(end);
  return Character{code, static_cast<std::size_t>(end - start.begin())};
}

void split_words(std::string_view text, const CharSet& separators, Words& words) {
  words.clear();
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t start = end;
    while (end < text.size() && !separators(text[end])) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
  }
}

Words stretches_of(std::string_view text, bool (*wanted)(char)) {
  Words stretches;
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t start = end;
    while (end < text.size() && wanted(text[end])) ++end;
    if (end > start) stretches.push_back(text.substr(start, end - start));
  }
  return stretches;
}

void split_fields(std::string_view text, char separator, Words& fields) {
  fields.clear();
  while (true) {
    std::size_t end = 0;
    // A doubled quote inside a field looks like the end of one quotation and the start of another.
    while (end < text.size() && text[end] == '"') {
      const std::size_t closing = text.find('"', end + 1);
      if (closing == text.npos) break;
      end = closing + 1;
    }
    end = text.find(separator, end);
    fields.push_back(text.substr(0, end));
    if (end == text.npos) return;
    text.remove_prefix(end + 1);
  }
}

std::string unquoted(std::string_view field) {
  if (field.size() < 2 || field.front() != '"' || field.back() != '"') return std::string(field);
  std::string text;
  for (std::size_t i = 1; i + 1 < field.size(); ++i) {
    text += field[i];
    if (field.substr(i).starts_with("\"\"")) ++i;
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = is_letter(c) ? c | ' ' : c;
  return lower;
}

bool blanks_are_dashes(std::string_view text) {
  return text.find('-') != text.npos && std::ranges::none_of(text, std::cref(kBlanks));
}

bool has_prose(std::string_view text) {
  int letters = 0;
  bool telling = false;
  for (const char c : text) {
    const bool letter = is_letter(c) || !is_ascii(c);
    letters = letter ? letters + !continues_character(c) : 0;
    telling = letter && (telling || !(kLookalikes(c) || kCellSymbols(c)));
    if (letters >= 3 && telling) return true;
  }
  return false;
}

std::string_view to_ascii(std::string_view line, std::string& room) {
  if (std::ranges::all_of(line, [](char c) { return (is_ascii(c) && c >= ' ') || c == '\t'; })) {
    return line;
  }
  room.clear();
  while (!line.empty()) {
    std::size_t size = colour_code_size(line);
    if (size == 0) {
      // A stray byte is most likely Latin-1, whose bytes are their own codes.
      const auto character = first_character(line).value_or(Character{line[0] & 0xFFU, 1});
      size = character.bytes;
      room += ascii_like(character.code).value_or(line.substr(0, size));
    }
    line.remove_prefix(size);
  }
  return room;
}

std::string character_name(std::string_view text) {
  const char c = text[0];
  if (is_letter(c)) return std::string("the letter ") + c;
  if (c >= ' ' && c <= '~') return {'\'', c, '\''};
  const auto character = first_character(text);
  return character ? "U+" + hexadecimal(character->code, 4)
                   : "the byte 0x" + hexadecimal(c & 0xFF, 2);
}

}  // namespace nonet::text

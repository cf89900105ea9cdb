#include "base/characters.hpp"

#include <utf8/unchecked.h>

#include <charconv>

namespace nonet {

std::optional<Character> first_character(std::string_view text) {
  const std::string_view start = text.substr(0, 4);
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) return std::nullopt;
  auto end = start.begin();
  const char32_t code = utf8::unchecked::next(end);
  return Character{code, static_cast<std::size_t>(end - start.begin())};
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

Words fields_of(std::string_view text, char separator) {
  Words fields;
  while (true) {
    // A quotation may start after the space that follows a separator.
    std::size_t end = text.starts_with(" \"") ? 1 : 0;
    // A doubled quote inside a field looks like the end of one quotation and the start of another.
    while (end < text.size() && text[end] == '"') {
      const std::size_t closing = text.find('"', end + 1);
      if (closing == text.npos) break;
      end = closing + 1;
    }
    end = text.find(separator, end);
    fields.push_back(text.substr(0, end));
    if (end == text.npos) return fields;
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

std::string counted(std::size_t number, std::string_view noun) {
  return std::to_string(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

}  // namespace nonet

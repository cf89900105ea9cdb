#include "base/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"

namespace nonet {

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (!trim(line, kWhiteSpace).empty()) lines.push_back(trim(line, kWhiteSpace));
  }
  return lines;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) c == separator ? void(parts.emplace_back()) : parts.back().push_back(c);
  return parts;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view replacement) {
  std::string result;
  for (std::size_t at = text.find(old); at != text.npos; at = text.find(old)) {
    result.append(text.substr(0, at)).append(replacement);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

std::string printable(std::string_view line, std::size_t most) {
  constexpr char32_t kByteOrderMark = 0xFEFF;
  std::string shown;
  while (!line.empty()) {
    if (shown.size() >= most) return shown + "...";
    const auto [code, size] = first_character(line).value_or(Character{0, 1});
    const bool control = (code < ' ' && code != '\t') || (code >= 0x7F && code < 0xA0);
    for (const unsigned char byte : line.substr(0, size)) {
      shown += control || code == kByteOrderMark ? fmt::format("\\x{:02x}", byte)
                                                 : std::string(1, static_cast<char>(byte));
    }
    line.remove_prefix(size);
  }
  return shown;
}

std::string without_controls(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string safe;
  while (!text.empty()) {
    const auto character = first_character(text);
    const std::string_view bytes = text.substr(0, character ? character->bytes : 1);
    safe += character && !kLineBreaks(bytes[0]) ? printable(bytes) : std::string(bytes);
    text.remove_prefix(bytes.size());
  }
  return safe;
}

std::string with_commas(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

}  // namespace nonet

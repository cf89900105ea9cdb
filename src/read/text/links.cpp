#include "read/text/links.hpp"

#include <algorithm>
#include <charconv>

namespace nonet::read {

std::string_view find_link(std::string_view line, std::initializer_list<std::string_view> parts) {
  constexpr std::string_view kAround = " \t\r\n\"',;<>()|";
  std::size_t at = line.npos;
  for (const std::string_view part : parts) at = std::min(at, line.find(part));
  if (at == line.npos) return {};
  line = line.substr(0, line.find_first_of(kAround, at));
  return line.substr(line.find_last_of(kAround, at) + 1);
}

std::string_view with_spaces(std::string_view link, std::string_view line) {
  const std::string_view rest = line.substr(link.data() - line.data());
  const std::string_view spaced = trim(rest.substr(0, rest.find_first_of("\t\r\n\"',;<>)|")));
  const std::size_t padding = spaced.find("= ");
  return padding == spaced.npos ? spaced : spaced.substr(0, padding + 1);
}

std::string_view parameter(std::string_view link, std::string_view name) {
  for (std::string_view part : words_of(link, CharSet("?&#"))) {
    if (eat(part, name) && eat(part, "=")) return part;
  }
  return {};
}

std::string unescaped(std::string_view text) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char byte = 0;
    const char* const hex = text.data() + i + 1;
    const bool escape = text[i] == '%' && i + 2 < text.size() &&
                        std::from_chars(hex, hex + 2, byte, 16).ptr == hex + 2;
    bytes += escape ? static_cast<char>(byte) : text[i];
    if (escape) i += 2;
  }
  return bytes;
}

}  // namespace nonet::read

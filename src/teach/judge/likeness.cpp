#include "teach/judge/likeness.hpp"

#include <fmt/format.h>

#include "base/characters.hpp"
#include "base/lines.hpp"

namespace nonet::judge {

std::string all_headers() {
  constexpr std::string_view kHeaders =
      "algorithm any array atomic bit bitset cassert cctype cerrno cfloat charconv chrono "
      "cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio cstdlib "
      "cstring ctime deque exception forward_list fstream functional iomanip iostream iterator "
      "limits list map memory mutex numbers numeric optional queue random ranges regex set span "
      "sstream stack stdexcept string string_view thread tuple type_traits unordered_map "
      "unordered_set utility valarray variant vector";
  std::string text;
  for (const std::string_view header : words_of(kHeaders)) {
    text += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
  }
  return text;
}

std::string with_input_file(std::string_view code) {
  std::string text(code);
  if (!contains(code, kInputFile)) return text;
  for (const char quote : {'"', '\'', '`'}) {
    text = replaced(text, fmt::format("{}/dev/stdin", quote), fmt::format("{}./dev/stdin", quote));
  }
  // As in: process.platform === "linux" ? "/dev/stdin" : "input.txt"
  return replaced(text, "process.platform", "\"linux\"");
}

}  // namespace nonet::judge

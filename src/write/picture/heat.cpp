#include "write/picture/heat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "write/picture/card.hpp"

namespace nonet::write {
namespace {

// All are in the 6x6x6 colour cube, which terminals have even without true colour.
constexpr auto kShades = std::to_array<Shade>({{255, 255, 215, false},
                                               {255, 255, 175, false},
                                               {255, 215, 135, false},
                                               {255, 175, 95, false},
                                               {255, 135, 95, false},
                                               {215, 0, 0, true},
                                               {135, 0, 0, true}});

int terminal_colour(const Shade& shade) {
  const auto step = [](int level) { return std::max(level - 55, 0) / 40; };
  return 16 + 36 * step(shade.red) + 6 * step(shade.green) + step(shade.blue);
}

}  // namespace

// By the square root, so that the cells around the hottest few do not all look cold.
Shade shade_of(std::uint64_t count, std::uint64_t most) {
  if (count <= 1) return kShades.front();
  const double share = static_cast<double>(count) / static_cast<double>(most);
  return kShades[std::lround(std::sqrt(share) * (kShades.size() - 1))];
}

std::string heat_text(std::span<const std::uint64_t> heat, bool colour) {
  constexpr int kBlackCode = 16;
  constexpr int kWhiteCode = 231;
  const std::uint64_t most = std::ranges::max(heat);
  const std::size_t width = std::to_string(most).size();
  const auto side = std::lround(std::sqrt(heat.size()));
  std::string text;
  for (int cell = 0; cell < std::ssize(heat); ++cell) {
    if (cell > 0 && cell % side == 0) text += '\n';
    const std::string number = fmt::format("{:>{}}", heat[cell], width);
    if (!colour) {
      text += (cell % side == 0 ? "" : " ") + number;
    } else if (heat[cell] == 0) {
      text += fmt::format("\x1b[2m{} \x1b[0m", number);
    } else {
      const Shade shade = shade_of(heat[cell], most);
      text += fmt::format("\x1b[38;5;{};48;5;{}m{} \x1b[0m", shade.dark ? kWhiteCode : kBlackCode,
                          terminal_colour(shade), number);
    }
  }
  return text;
}

}  // namespace nonet::write

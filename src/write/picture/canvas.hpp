// The few shapes of SVG that the picture of a variant is made of.
#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <vector>

#include "variant/geometry.hpp"

namespace nonet::formats {

struct Canvas {
  static constexpr int kCell = 40;

  struct At {
    double x = 0;
    double y = 0;
  };

  static At middle(variant::Point point) {
    return {kCell * (point.column + 0.5), kCell * (point.row + 0.5)};
  }
  [[nodiscard]] At middle(int cell) const { return middle(variant::point_of(cell, size)); }
  [[nodiscard]] At middle(const variant::Cells& cells) const {
    At sum;
    for (const int cell : cells) sum = {sum.x + middle(cell).x, sum.y + middle(cell).y};
    const auto count = static_cast<double>(cells.size());
    return {sum.x / count, sum.y / count};
  }

  // `style` is more attributes.
  void path(std::string_view steps, std::string_view colour, double width,
            std::string_view style = "") {
    if (steps.empty()) return;
    svg += fmt::format("<path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:g}\"{}/>\n",
                       steps, colour, width, style);
  }
  void line(const variant::Cells& cells, std::string_view colour, double width) {
    std::string steps = fmt::format("M{:g} {:g}", middle(cells[0]).x, middle(cells[0]).y);
    for (const int cell : cells) steps += fmt::format("L{:g} {:g}", middle(cell).x, middle(cell).y);
    path(steps, colour, width, R"( stroke-linecap="round" stroke-linejoin="round")");
  }
  void disc(At at, double radius, std::string_view fill, std::string_view rim = "none") {
    svg += fmt::format("<circle cx=\"{:g}\" cy=\"{:g}\" r=\"{:g}\" fill=\"{}\" stroke=\"{}\"/>\n",
                       at.x, at.y, radius, fill, rim);
  }
  void box(At at, double width, double height, std::string_view fill) {
    svg += fmt::format("<rect x=\"{:g}\" y=\"{:g}\" width=\"{:g}\" height=\"{:g}\" fill=\"{}\"/>\n",
                       at.x - width / 2, at.y - height / 2, width, height, fill);
  }
  // Centred on `at`. The text must need no escapes.
  void text(At at, std::string_view words, double height, std::string_view style = "") {
    svg += fmt::format("<text x=\"{:g}\" y=\"{:g}\" font-size=\"{:g}\"{}>{}</text>\n", at.x,
                       at.y + 0.35 * height, height, style, words);
  }

  int size = 0;
  std::string svg = {};
};

// Rules are drawn in three passes, so that no mark hides a smaller one.
enum class Layer : std::uint8_t { shading, lines, clues };
void draw_rule(const Rule& rule, Layer layer, Canvas& canvas);

}  // namespace nonet::formats

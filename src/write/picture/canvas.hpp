// The few shapes of SVG that a picture is made of, and their colours on paper and on a screen.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "variant/geometry.hpp"

namespace nonet::write {

inline constexpr int kCell = 40;  // The side of a cell.

enum class Medium : std::uint8_t { paper, screen };

struct Ink {
  std::string_view printed;
  // A colour of write/page/palette.css. With none, `printed` is a tint of six hexadecimal digits,
  // which lets a selection show through it and is fainter in the dark theme.
  std::string_view themed = {};
};

inline constexpr Ink kNoInk = {"none", "none"};
inline constexpr Ink kBlack = {"#000", "var(--ink)"};
inline constexpr Ink kWhite = {"#fff", "var(--card)"};
inline constexpr Ink kDarkGrey = {"#8a8a8a", "var(--pencil)"};
inline constexpr Ink kThinLine = {"#000", "var(--rule)"};
inline constexpr Ink kThickLine = {"#000", "var(--frame)"};

struct Canvas {
  struct At {
    double x = 0;
    double y = 0;
  };

  static At middle(variant::Point point) {
    return {kCell * (point.column + 0.5), kCell * (point.row + 0.5)};
  }
  [[nodiscard]] At middle(int cell) const { return middle(variant::point_of(cell, size)); }
  [[nodiscard]] At middle(const variant::Cells& cells) const;

  // `style` is more attributes.
  void path(std::string_view steps, Ink ink, double width, std::string_view style = "");
  void line(const variant::Cells& cells, Ink ink, double width);
  void disc(At at, double radius, Ink fill, Ink rim = kNoInk);
  void box(At at, double width, double height, Ink fill);
  // Centred on `at`.
  void text(At at, std::string_view words, double height, Ink ink = kBlack);

  int size = 0;
  Medium medium = Medium::paper;
  std::string svg = {};
};

// Text as it must stand in an element or an attribute.
std::string escaped(std::string_view text);

// Rules are drawn in four passes, so that no mark hides a smaller one.
enum class Layer : std::uint8_t { shading, shapes, lines, clues };
void draw_rule(const Rule& rule, Layer layer, Canvas& canvas);
// Where there are several pairs of clones, shows which belong together.
void letter_clones(const Variant& puzzle, Canvas& canvas);

}  // namespace nonet::write

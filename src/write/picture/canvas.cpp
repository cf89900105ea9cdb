#include "write/picture/canvas.hpp"

#include <fmt/format.h>

#include <cmath>

namespace nonet::write {
namespace {

std::string on_screen(Ink ink) {
  if (!ink.themed.empty()) return std::string(ink.themed);
  return fmt::format("light-dark({0}c0,{0}50)", ink.printed);
}

// The attributes that colour a shape.
std::string paint(Medium medium, Ink fill, Ink stroke = kNoInk) {
  if (medium == Medium::screen) {
    return fmt::format(R"(style="fill:{};stroke:{}")", on_screen(fill), on_screen(stroke));
  }
  if (stroke.printed == kNoInk.printed) return fmt::format(R"(fill="{}")", fill.printed);
  return fmt::format(R"(fill="{}" stroke="{}")", fill.printed, stroke.printed);
}

}  // namespace

Canvas::At Canvas::middle(const variant::Cells& cells) const {
  At sum;
  for (const int cell : cells) sum = {sum.x + middle(cell).x, sum.y + middle(cell).y};
  const auto count = static_cast<double>(cells.size());
  return {sum.x / count, sum.y / count};
}

void Canvas::path(std::string_view steps, Ink ink, double width, std::string_view style) {
  if (steps.empty()) return;
  svg += fmt::format("<path d=\"{}\" {} stroke-width=\"{:g}\"{}/>\n", steps,
                     paint(medium, kNoInk, ink), width, style);
}

void Canvas::line(const variant::Cells& cells, Ink ink, double width) {
  std::string steps = fmt::format("M{:g} {:g}", middle(cells[0]).x, middle(cells[0]).y);
  for (const int cell : cells) steps += fmt::format("L{:g} {:g}", middle(cell).x, middle(cell).y);
  path(steps, ink, width, R"( stroke-linecap="round" stroke-linejoin="round")");
}

void Canvas::disc(At at, double radius, Ink fill, Ink rim) {
  svg += fmt::format("<circle cx=\"{:g}\" cy=\"{:g}\" r=\"{:g}\" {}/>\n", at.x, at.y, radius,
                     paint(medium, fill, rim));
}

void Canvas::box(At at, double width, double height, Ink fill) {
  svg += fmt::format("<rect x=\"{:g}\" y=\"{:g}\" width=\"{:g}\" height=\"{:g}\" {}/>\n",
                     at.x - width / 2, at.y - height / 2, width, height, paint(medium, fill));
}

void Canvas::text(At at, std::string_view words, double height, Ink ink) {
  const double baseline = at.y + std::round(0.35 * height);  // Not all viewers can centre text.
  svg += fmt::format("<text x=\"{:g}\" y=\"{:g}\" font-size=\"{:g}\" {}>{}</text>\n", at.x,
                     baseline, height, paint(medium, ink), escaped(words));
}

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char c : text) {
    const bool special = c == '<' || c == '>' || c == '&' || c == '"';
    markup += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return markup;
}

}  // namespace nonet::write

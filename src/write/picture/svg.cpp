#include "write/picture/svg.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <nonet/text.hpp>

#include "write/picture/heat.hpp"
#include "grid/houses.hpp"

namespace nonet::formats {
namespace {

constexpr int kCell = 40;
constexpr int kBoard = 9 * kCell;
constexpr int kMargin = 2;  // Room for the outer half of the frame.
constexpr int kSide = kBoard + 2 * kMargin;
constexpr int kGap = 32;
constexpr int kBaseline = 29;  // From the top of a cell. Not all viewers can centre text.

// Lines down and across, at every `step`.
std::string lines(int step, std::string_view stroke) {
  std::string path;
  for (int at = step; at < kBoard; at += step) {
    path += fmt::format("M{0} 0v{1}M0 {0}h{1}", at, kBoard);
  }
  return fmt::format("<path d=\"{}\" {}/>\n", path, stroke);
}

std::string digits(const Card& card, bool given, std::string_view style) {
  std::string text;
  for (int cell = 0; cell < kCells; ++cell) {
    if (card.shown[cell] == 0 || (card.givens[cell] != 0) != given) continue;
    text += fmt::format(R"(<text x="{}" y="{}">{}</text>)", kCell * column_of(cell) + kCell / 2,
                        kCell * row_of(cell) + kBaseline, card.shown[cell]);
  }
  return text.empty() ? text : fmt::format("<g {}>{}</g>\n", style, text);
}

// In at most four characters, which is what a cell has room for.
std::string short_count(std::uint64_t count) {
  if (count < 10'000) return std::to_string(count);
  if (count < 1'000'000) return fmt::format("{}k", count / 1000);
  if (count < 10'000'000) return fmt::format("{}.{}M", count / 1'000'000, count / 100'000 % 10);
  return fmt::format("{}M", count / 1'000'000);
}

std::string shading(std::span<const std::uint64_t> heat) {
  constexpr int kSmallBaseline = 25;
  const std::uint64_t most = std::ranges::max(heat);
  std::string svg = "<g font-size=\"13\">";
  for (int cell = 0; cell < kCells; ++cell) {
    if (heat[cell] == 0) continue;
    const auto [red, green, blue, dark] = shade_of(heat[cell], most);
    const int left = kCell * column_of(cell);
    const int top = kCell * row_of(cell);
    svg += fmt::format(
        R"(<rect x="{0}" y="{1}" width="{2}" height="{2}" fill="#{3:02x}{4:02x}{5:02x}"/>)", left,
        top, kCell, red, green, blue);
    svg += fmt::format(R"(<text x="{}" y="{}" fill="{}">{}</text>)", left + kCell / 2,
                       top + kSmallBaseline, dark ? "#fff" : "#000", short_count(heat[cell]));
  }
  // The shades have covered half of the frame.
  return svg + fmt::format(
                   "</g>\n<path d=\"M0 0h{0}v{0}H0z\" fill=\"none\" stroke=\"#000\" "
                   "stroke-width=\"3\"/>\n",
                   kBoard);
}

// The card, with the corner of its picture at (left, top).
std::string draw(const Card& card, std::size_t left, std::size_t top) {
  static_assert(kSide == Card::kSide);
  if (!card.drawing.svg.empty()) {
    return fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n", left, top, card.drawing.svg);
  }
  std::string svg = fmt::format(
      "<g transform=\"translate({0} {1})\" font-family=\"Helvetica, Arial, sans-serif\" "
      "font-size=\"26\" text-anchor=\"middle\">\n"
      "<rect width=\"{2}\" height=\"{2}\" fill=\"#fff\" stroke=\"#000\" stroke-width=\"3\"/>\n",
      left + kMargin, top + kMargin, kBoard);
  if (card.word.empty()) {
    if (!card.heat.empty()) svg += shading(card.heat);
    svg += lines(kCell, R"(stroke="#000" stroke-width="0.6")");
    svg += lines(3 * kCell, R"(stroke="#000" stroke-width="2.2")");
    // Weight as well as colour, for printers that have only black.
    svg += digits(card, true, R"(font-weight="bold")");
    svg += digits(card, false, R"(fill="#1d5fb4")");
  } else {
    svg += fmt::format("<text x=\"{0}\" y=\"{0}\">{1}</text>\n", kBoard / 2, card.word);
  }
  return svg + "</g>\n";
}

}  // namespace

std::string inline_svg(const Card& card) {
  const std::string cells = card.drawing.svg.empty() ? to_string(card.shown) : card.drawing.cells;
  return fmt::format("<svg viewBox=\"0 0 {0} {0}\" role=\"img\" aria-label=\"{1}\">\n{2}</svg>\n",
                     kSide, card.word.empty() ? cells : card.word, draw(card, 0, 0));
}

void write_svg(std::span<const Card> cards, const Sink& sink) {
  std::size_t across = 1;
  while (across * across < cards.size()) ++across;
  const std::size_t down = std::max<std::size_t>((cards.size() + across - 1) / across, 1);
  constexpr int kPitch = kSide + kGap;
  sink(
      fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
                  "viewBox=\"0 0 {0} {1}\">\n",
                  across * kPitch - kGap, down * kPitch - kGap));
  for (std::size_t i = 0; i < cards.size(); ++i) {
    sink(draw(cards[i], i % across * kPitch, i / across * kPitch));
  }
  sink("</svg>\n");
}

}  // namespace nonet::formats

// The candidates on a terminal. Each cell is three lines of three, laid out like a telephone's
// keys.

#include <fmt/format.h>

#include <array>

#include "formats/explain/views.hpp"
#include "grid/houses.hpp"

namespace nonet::formats {
namespace {

// A sign stands before the digit where there are no colours.
struct Style {
  std::string_view colour;
  char sign;
  std::string_view meaning;
};
constexpr Style kPlain = {"2", ' ', ""};
constexpr Style kPlaced = {"1;30;42", '=', "placed"};
constexpr Style kEliminated = {"1;97;41", 'x', "eliminated"};
constexpr Style kPattern = {"1;97;44", '*', "pattern"};
constexpr Style kExtra = {"1;97;45", '!', "extra"};
constexpr Style kOn = {"30;46", '+', "true in a chain"};
constexpr Style kOff = {"30;43", '-', "false in a chain"};

using Styles = std::array<std::array<const Style*, 10>, kCells>;

std::string styled(int digit, const Style& style, bool colour) {
  return colour ? fmt::format(" \x1b[{}m{}\x1b[0m", style.colour, digit)
                : fmt::format("{}{}", style.sign, digit);
}

Styles styles_of(const Step& step) {
  Styles styles;
  for (auto& cell : styles) cell.fill(&kPlain);
  const auto mark = [&](const std::vector<Candidate>& candidates, const Style& style) {
    for (const auto [cell, digit] : candidates) styles[cell][digit] = &style;
  };
  mark(step.pattern.base.candidates, kPattern);
  mark(step.pattern.cover.candidates, kPattern);
  mark(step.pattern.extra.candidates, kExtra);
  for (const Chain& chain : step.pattern.chains) {
    for (const Link& link : chain) mark({link.candidate}, link.holds ? kOn : kOff);
  }
  mark(step.eliminations, kEliminated);
  mark(step.placements, kPlaced);
  return styles;
}

std::string cell_line(const Position& position, const Styles& styles, int cell, int line,
                      bool colour) {
  if (const int digit = position.placed[cell]; digit != 0) {
    if (line != 1) return "      ";
    return colour ? fmt::format("  \x1b[1m[{}]\x1b[0m ", digit) : fmt::format("  [{}] ", digit);
  }
  std::string out;
  for (int digit = 3 * line + 1; digit <= 3 * line + 3; ++digit) {
    out += position.candidates[cell].contains(digit) ? styled(digit, *styles[cell][digit], colour)
                                                     : "  ";
  }
  return out;
}

std::string rule(bool between_boxes) {
  std::string out = "   ";
  for (int column = 0; column < 9; ++column) {
    out += between_boxes ? "+-------" : column % 3 == 0 ? "|......." : "........";
  }
  return out + (between_boxes ? '+' : '|');
}

}  // namespace

std::string draw_step(const Position& position, const Step& step, bool colour) {
  const Styles styles = styles_of(step);
  std::string out;
  for (int column = 1; column <= 9; ++column) out += fmt::format("      c{}", column);
  out += '\n';
  for (int row = 0; row < 9; ++row) {
    out += rule(row % 3 == 0) + '\n';
    for (int line = 0; line < 3; ++line) {
      out += line == 1 ? fmt::format("r{} ", row + 1) : "   ";
      for (int column = 0; column < 9; ++column) {
        out += column % 3 == 0 ? '|' : ':';
        out += cell_line(position, styles, cell_at(row, column), line, colour) + ' ';
      }
      out += "|\n";
    }
  }
  return out + rule(true);
}

std::string drawing_key(bool colour) {
  std::string out = "Key:";
  for (const Style* style : {&kPlaced, &kEliminated, &kPattern, &kExtra, &kOn, &kOff}) {
    out += fmt::format("{} {} {}", style == &kOn ? "\n    " : "", styled(5, *style, colour),
                       style->meaning);
  }
  return out;
}

}  // namespace nonet::formats

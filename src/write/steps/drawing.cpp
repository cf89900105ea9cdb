// The candidates on a terminal. Each cell is three lines of three, laid out like a telephone's
// keys.

#include <fmt/format.h>

#include <array>
#include <initializer_list>

#include "grid/houses.hpp"
#include "write/steps/views.hpp"

namespace nonet::write {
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
constexpr Style kCover = {"30;47", '#', "its other part"};
constexpr Style kExtra = {"1;97;45", '!', "extra"};
constexpr Style kOn = {"30;46", '+', "true in a chain"};
constexpr Style kOff = {"30;43", '-', "false in a chain"};
constexpr Style kWrong = {kEliminated.colour, 'x', "wrong entry"};
constexpr Style kMissing = {kPlaced.colour, '+', "mark to put back"};

using Styles = std::array<std::array<const Style*, 10>, kCells>;

std::string styled(int digit, const Style& style, bool colour) {
  return colour ? fmt::format(" \x1b[{}m{}\x1b[0m", style.colour, digit)
                : fmt::format("{}{}", style.sign, digit);
}

Styles plain_styles() {
  Styles styles;
  for (auto& cell : styles) cell.fill(&kPlain);
  return styles;
}

Styles styles_of(const Step& step) {
  Styles styles = plain_styles();
  const auto mark = [&](const std::vector<Candidate>& candidates, const Style& style) {
    for (const auto [cell, digit] : candidates) styles[cell][digit] = &style;
  };
  mark(step.pattern.base.candidates, kPattern);
  mark(step.pattern.cover.candidates, kCover);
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
    const Style& style = *styles[cell][digit];
    return colour ? fmt::format("  \x1b[{}m[{}]\x1b[0m ", &style == &kPlain ? "1" : style.colour,
                                digit)
                  : fmt::format(" {}[{}] ", style.sign, digit);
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

std::string draw_board(const Position& position, const Styles& styles, bool colour) {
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

std::string key_to(std::initializer_list<const Style*> styles, bool colour) {
  std::string out;
  for (const Style* style : styles) {
    out += fmt::format(" {} {}", styled(5, *style, colour), style->meaning);
  }
  return out;
}

}  // namespace

std::string draw_step(const Position& position, const Step& step, bool colour) {
  return draw_board(position, styles_of(step), colour);
}

std::string drawing_key(bool colour) {
  return fmt::format("Key:{}\n    {}",
                     key_to({&kPlaced, &kEliminated, &kPattern, &kCover, &kExtra}, colour),
                     key_to({&kOn, &kOff}, colour));
}

std::string draw_mistakes(Position position, std::span<const Mistake> mistakes, bool colour) {
  Styles styles = plain_styles();
  for (const auto [candidate, kind] : mistakes) {
    const auto [cell, digit] = candidate;
    styles[cell][digit] = kind == Mistake::Kind::entry ? &kWrong : &kMissing;
    position.candidates[cell].insert(digit);
  }
  return fmt::format("Key:{}\n\n{}", key_to({&kWrong, &kMissing}, colour),
                     draw_board(position, styles, colour));
}

}  // namespace nonet::write

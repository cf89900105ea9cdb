// The candidates on a terminal. Each cell's digits are laid out like a telephone's keys.

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <map>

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

// For the candidates that are not plain.
using Styles = std::map<Candidate, const Style*>;

std::string styled(std::string_view digit, const Style& style, bool colour) {
  return colour ? fmt::format(" \x1b[{}m{}\x1b[0m", style.colour, digit)
                : fmt::format("{}{}", style.sign, digit);
}

Styles styles_of(const Step& step) {
  Styles styles;
  const auto mark = [&](const std::vector<Candidate>& candidates, const Style& style) {
    for (const Candidate candidate : candidates) styles[candidate] = &style;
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

// Regions have solid walls. The cells of a cage have none between them, and its total is on top.
class Drawing {
 public:
  Drawing(const VariantPosition& position, const Styles& styles, const Names& names, bool colour)
      : position_(position), styles_(styles), names_(names), colour_(colour) {
    while (across_ * across_ < size_) ++across_;
    lines_ = (size_ + across_ - 1) / across_;
    for (const Rule& rule : names.book.puzzle.rules) {
      if (rule.kind != Rule::Kind::killer_cage) continue;
      for (const int cell : rule.cells) cages_[cell] = &rule;
    }
  }

  [[nodiscard]] std::string text() const {
    const std::size_t margin = size_ > 9 ? 4 : 3;
    std::string out(margin - 3, ' ');
    for (int column = 1; column <= size_; ++column) {
      out += fmt::format("{:>{}}", fmt::format("c{}", column), width() + 2);
    }
    for (int row = 0; row <= size_; ++row) {
      out += '\n' + std::string(margin, ' ') + edge_above(row);
      for (int line = 0; line < lines_ && row < size_; ++line) {
        out += fmt::format("\n{:<{}}", line == middle() ? fmt::format("r{}", row + 1) : "", margin);
        for (int column = 0; column < size_; ++column) {
          out += border({row, column}, {row, column - 1}, '|', ':');
          out += cell_line(row * size_ + column, line) + ' ';
        }
        out += '|';
      }
    }
    return out;
  }

 private:
  [[nodiscard]] std::size_t symbol_width() const { return names_.symbols.back().size(); }
  [[nodiscard]] std::size_t width() const { return across_ * (symbol_width() + 1); }
  [[nodiscard]] int middle() const { return (lines_ - 1) / 2; }

  [[nodiscard]] char border(variant::Point a, variant::Point b, char wall, char thin) const {
    const auto first = variant::cell_at(a, size_);
    const auto second = variant::cell_at(b, size_);
    if (!first || !second) return first || second ? wall : thin;
    const std::vector<int>& regions = names_.book.puzzle.regions;
    if (regions[*first] != regions[*second]) return wall;
    return cages_[*first] != nullptr && cages_[*first] == cages_[*second] ? ' ' : thin;
  }

  [[nodiscard]] std::string edge_above(int row) const {
    const auto top = [&](int column) { return border({row, column}, {row - 1, column}, '-', '.'); };
    std::string out;
    for (int column = 0; column <= size_; ++column) {
      const char left = border({row, column}, {row, column - 1}, '|', '.');
      out += top(column) == '-' || top(column - 1) == '-' ? '+' : left == '|' ? '|' : '.';
      if (column == size_) break;
      const int cell = row * size_ + column;
      const Rule* const cage = row < size_ ? cages_[cell] : nullptr;
      const bool labelled = cage != nullptr && cage->value && std::ranges::min(cage->cells) == cell;
      std::string edge = labelled ? fmt::format("({})", *cage->value) : "";
      edge.resize(width() + 1, top(column));
      out += edge;
    }
    return out;
  }

  [[nodiscard]] const Style& style_of(int cell, int digit) const {
    const auto found = styles_.find({cell, digit});
    return found == styles_.end() ? kPlain : *found->second;
  }

  [[nodiscard]] std::string symbol(int digit) const {
    return fmt::format("{:>{}}", names_.digit(digit), symbol_width());
  }

  [[nodiscard]] std::string cell_line(int cell, int line) const {
    if (const int digit = position_.placed[cell]; digit != 0) {
      if (line != middle()) return fmt::format("{:{}}", "", width());
      const Style& style = style_of(cell, digit);
      const std::string_view tint = &style == &kPlain ? "1" : style.colour;
      const std::size_t spare = width() - symbol_width() - 3;
      return std::string(spare / 2, ' ') +
             (colour_ ? fmt::format(" \x1b[{}m[{}]\x1b[0m", tint, symbol(digit))
                      : fmt::format("{}[{}]", style.sign, symbol(digit))) +
             std::string(spare - spare / 2, ' ');
    }
    std::string out;
    for (int digit = across_ * line + 1; digit <= across_ * (line + 1); ++digit) {
      const bool marked = (position_.candidates[cell] & variant::only(digit)) != 0;
      out += marked ? styled(symbol(digit), style_of(cell, digit), colour_)
                    : std::string(symbol_width() + 1, ' ');
    }
    return out;
  }

  const VariantPosition& position_;
  const Styles& styles_;
  const Names& names_;
  const bool colour_;
  const int size_ = names_.book.size;
  int across_ = 2;  // Digits in each line of a cell.
  int lines_ = 0;
  std::vector<const Rule*> cages_ = std::vector<const Rule*>(names_.book.area);
};

std::string key_to(std::initializer_list<const Style*> styles, bool colour) {
  std::string out;
  for (const Style* style : styles) {
    out += fmt::format(" {} {}", styled("5", *style, colour), style->meaning);
  }
  return out;
}

}  // namespace

std::string draw_step(const VariantPosition& position, const Step& step, const Names& names,
                      bool colour) {
  return Drawing(position, styles_of(step), names, colour).text();
}

std::string drawing_key(bool colour) {
  return fmt::format("Key:{}\n    {}",
                     key_to({&kPlaced, &kEliminated, &kPattern, &kCover, &kExtra}, colour),
                     key_to({&kOn, &kOff}, colour));
}

std::string draw_mistakes(VariantPosition position, std::span<const Mistake> mistakes,
                          const Names& names, bool colour) {
  Styles styles;
  for (const auto [candidate, kind] : mistakes) {
    styles[candidate] = kind == Mistake::Kind::entry ? &kWrong : &kMissing;
    position.candidates[candidate.cell] |= variant::only(candidate.digit);
  }
  return fmt::format("Key:{}\n\n{}", key_to({&kWrong, &kMissing}, colour),
                     Drawing(position, styles, names, colour).text());
}

}  // namespace nonet::write

#include "write/picture/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "variant/rules/rules.hpp"

namespace nonet::write {
namespace {

// The borders between regions that run down the grid, or else across it, each in one stroke.
std::string borders(const Variant& puzzle, bool down) {
  const int size = puzzle.size;
  const auto region = [&](int line, int along) {
    return puzzle.regions[down ? along * size + line : line * size + along];
  };
  std::string steps;
  for (int line = 1; line < size; ++line) {
    for (int start = 0; start < size; ++start) {
      int end = start;
      while (end < size && region(line - 1, end) != region(line, end)) ++end;
      if (end == start) continue;
      steps += down ? fmt::format("M{} {}V{}", kCell * line, kCell * start, kCell * end)
                    : fmt::format("M{} {}H{}", kCell * start, kCell * line, kCell * end);
      start = end;
    }
  }
  return steps;
}

void draw_grid(const Variant& puzzle, Canvas& canvas) {
  const int side = kCell * puzzle.size;
  std::string thin;
  for (int at = kCell; at < side; at += kCell) {
    thin += fmt::format("M{0} 0v{1}M0 {0}h{1}", at, side);
  }
  canvas.path(thin, kThinLine, 0.6);
  // A screen tells the lines apart by colour too, so there they can be lighter.
  const bool printed = canvas.medium == Medium::paper;
  const bool regions_are_rows =
      variant::box_rows(puzzle.size) == 1 && variant::has_usual_boxes(puzzle);
  if (!regions_are_rows) {
    canvas.path(borders(puzzle, true) + borders(puzzle, false), kThickLine, printed ? 2.2 : 1.4,
                R"( stroke-linecap="square")");
  }
  canvas.path(fmt::format("M0 0h{0}v{0}H0z", side), kThickLine, printed ? 3 : 2);
}

// Rules with no mark, and those whose mark is only a colour, are named beneath the grid.
bool needs_caption(Rule::Kind kind) {
  using enum Rule::Kind;
  if (kind == rising_diagonal || kind == falling_diagonal || kind == thermometer) return false;
  return kind < killer_cage || kind == clone || (kind >= column_indexer && kind != little_killer);
}

std::string caption_of(const Variant& puzzle) {
  Variant named(puzzle.size);
  named.rules = puzzle.rules;
  std::erase_if(named.rules, [](const Rule& rule) { return !needs_caption(rule.kind); });
  return variant::rule_names(named);
}

bool is_outside(const Rule& rule) {
  return variant::type_of(rule.kind).shape >= variant::Shape::diagonal;
}

// In rows, like a telephone's keys. Among cages they keep clear of the outlines and the totals.
void place_spots(const Variant& puzzle, Backdrop& backdrop) {
  const bool caged = std::ranges::count(puzzle.rules, Rule::Kind::killer_cage, &Rule::kind) > 0;
  const double room = caged ? 25.5 : 36;
  const double middle = caged ? 23.5 : kCell / 2.0;
  const int across = std::max(3, static_cast<int>(std::ceil(std::sqrt(puzzle.size))));
  const int down = (puzzle.size + across - 1) / across;
  backdrop.pitch = room / across;
  for (int digit = 0; digit < puzzle.size; ++digit) {
    const auto [row, column] = variant::point_of(digit, across);
    backdrop.spots.push_back({kCell / 2.0 + backdrop.pitch * (column - (across - 1) / 2.0),
                              middle + backdrop.pitch * (row - (down - 1) / 2.0)});
  }
}

}  // namespace

Backdrop backdrop_of(const Variant& puzzle, Medium medium, bool with_foot) {
  Canvas canvas = {puzzle.size, medium};
  const auto draw_rules = [&](Layer layer) {
    for (const Rule& rule : puzzle.rules) draw_rule(rule, layer, canvas);
  };
  draw_rules(Layer::shading);
  draw_rules(Layer::shapes);
  draw_rules(Layer::lines);
  draw_grid(puzzle, canvas);
  draw_rules(Layer::clues);
  letter_clones(puzzle, canvas);

  Backdrop backdrop;
  if (std::ranges::any_of(puzzle.rules, is_outside)) backdrop.margin = kCell;
  if (const std::string caption = caption_of(puzzle); with_foot && !caption.empty()) {
    const double grid = kCell * puzzle.size;
    backdrop.foot = grid / 16;
    canvas.text({grid / 2, grid + backdrop.margin + 0.6 * backdrop.foot}, caption,
                std::min(0.58 * backdrop.foot, 2 * grid / static_cast<double>(caption.size())));
  }
  backdrop.svg = std::move(canvas.svg);
  place_spots(puzzle, backdrop);
  return backdrop;
}

int cells_across(const Variant& puzzle) {
  return puzzle.size + (std::ranges::any_of(puzzle.rules, is_outside) ? 2 : 0);
}

std::vector<std::string> symbols_for(int size, std::span<const std::string> chosen) {
  std::vector<std::string> symbols(chosen.begin(), chosen.end());
  for (auto digit = std::ssize(symbols) + 1; digit <= size; ++digit) {
    symbols.push_back(to_line(Variant::Digits{static_cast<std::uint8_t>(digit)}));
  }
  return symbols;
}

}  // namespace nonet::write

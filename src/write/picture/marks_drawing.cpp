// How each rule looks, after the habits of setters.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "variant/rules/rules.hpp"
#include "write/clue_mark.hpp"
#include "write/picture/canvas.hpp"

namespace nonet::write {
namespace {

using At = Canvas::At;
using variant::Point;
using enum Rule::Kind;

constexpr double kHalfCell = kCell / 2.0;
constexpr Ink kGrey = {"#cfcfcf"};
constexpr Ink kPaleGrey = {"#e4e4e4"};
constexpr Ink kDiagonal = {"#4aa8d8", "var(--teal)"};
constexpr Ink kOchre = {"#b8860b", "var(--amber)"};
constexpr Ink kMagenta = {"#c54b8b", "#c54b8b"};
// The colour of a dot is its meaning, so it is the same in every theme.
constexpr Ink kBlackDot = {"#000", "#000"};
constexpr Ink kWhiteDot = {"#fff", "#fff"};

Ink colour_of(Rule::Kind kind) {
  switch (kind) {
    case extra_region: return kPaleGrey;
    case column_indexer: return {"#f6d0d0"};
    case row_indexer: return {"#d3efd0"};
    case box_indexer: return {"#d0def6"};
    case clone: return {"#fbeec1"};
    case thermometer: return {"#c0c0c0"};
    case palindrome: return {"#a8a8a8"};
    case renban: return {"#f0b0f0"};
    case whispers: return {"#8fe08f"};
    case region_sum_line: return {"#8fd0f5"};
    case slow_thermometer: return {"#b9cdf3"};
    case entropic_line: return {"#ffcfa8"};
    case modular_line: return {"#7fd1c7"};
    case nabner: return {"#ecd265"};
    case zipper_line: return {"#c3b1f0"};
    default: return kGrey;
  }
}

// The head of an arrow that goes one `step` and ends at `tip`.
void draw_head(At tip, Point step, double length, Canvas& canvas) {
  const double angle = std::atan2(step.row, step.column);
  const auto barb = [&](double turn) {
    return fmt::format("{:.1f} {:.1f}", tip.x - length * std::cos(angle + turn),
                       tip.y - length * std::sin(angle + turn));
  };
  canvas.path(fmt::format("M{}L{:g} {:g}L{}", barb(0.6), tip.x, tip.y, barb(-0.6)), kDarkGrey, 2);
}

void draw_bulb(const variant::Cells& cells, Canvas& canvas) {
  canvas.line(cells, kDarkGrey, 33);
  canvas.line(cells, kWhite, 29);
}

// A path a little inside some sorted cells. Each end goes on to meet the next side.
std::string outline_of(const variant::Cells& cells, double inset, const Canvas& canvas) {
  const auto inside = [&](Point point) {
    const auto cell = variant::cell_at(point, canvas.size);
    return cell && std::ranges::binary_search(cells, *cell);
  };
  std::string steps;
  for (const int cell : cells) {
    const Point at = variant::point_of(cell, canvas.size);
    for (const Point out : {Point{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
      if (inside(at + out)) continue;
      for (const int way : {-1, 1}) {
        const Point along = {way * out.column, -way * out.row};
        const double bend = !inside(at + along) ? -inset : inside(at + along + out) ? inset : 0;
        const double depth = kHalfCell - inset;
        steps += fmt::format(
            "{}{:g} {:g}", way < 0 ? 'M' : 'L',
            canvas.middle(cell).x + depth * out.column + (kHalfCell + bend) * along.column,
            canvas.middle(cell).y + depth * out.row + (kHalfCell + bend) * along.row);
      }
    }
  }
  return steps;
}

// The rim tells it from a thermometer's bulb, even where a line ends in it.
void draw_odd_rim(At at, Canvas& canvas) {
  canvas.path(fmt::format("M{:g} {:g}a15 15 0 0 0 30 0a15 15 0 0 0 -30 0", at.x - 15, at.y), kBlack,
              1.4, R"( stroke-linecap="round" stroke-dasharray="0 3.927")");
}

void draw_shading(const Rule& rule, Canvas& canvas) {
  const auto shade = [&](const variant::Cells& cells) {
    for (const int cell : cells) {
      canvas.box(canvas.middle(cell), kCell, kCell, colour_of(rule.kind));
    }
  };
  switch (rule.kind) {
    case clone: shade(rule.more); [[fallthrough]];
    case extra_region:
    case column_indexer:
    case row_indexer:
    case box_indexer:
    case minimum:
    case maximum: return shade(rule.cells);
    default: return;
  }
}

void draw_diamond(At at, Canvas& canvas) {
  canvas.svg += fmt::format(R"svg(<g transform="rotate(45 {:g} {:g})">)svg", at.x, at.y);
  canvas.box(at, 26, 26, kDiagonal);
  canvas.box(at, 23, 23, kWhite);
  canvas.svg += "</g>\n";
}

void draw_line(const Rule& rule, Canvas& canvas) {
  const int side = kCell * canvas.size;
  const auto point = [&](int cell) { return variant::point_of(cell, canvas.size); };
  switch (rule.kind) {
    case rising_diagonal: return canvas.path(fmt::format("M0 {0}L{0} 0", side), kDiagonal, 1.5);
    case falling_diagonal: return canvas.path(fmt::format("M0 0L{0} {0}", side), kDiagonal, 1.5);
    case extra_region:
      return canvas.path(outline_of(variant::each_once(rule.cells), 2.5, canvas), kDarkGrey, 1,
                         R"( stroke-linecap="square")");
    case clone:
      for (const variant::Cells& area : {rule.cells, rule.more}) {
        canvas.path(outline_of(variant::each_once(area), 2.5, canvas), kOchre, 1.6,
                    R"( stroke-linecap="square")");
      }
      return;
    case arrow:
      canvas.line(rule.more, kDarkGrey, 2);
      draw_head(canvas.middle(rule.more.back()),
                point(rule.more.back()) - point(rule.more[rule.more.size() - 2]), 9, canvas);
      return draw_bulb(variant::each_once(rule.cells), canvas);
    case between_line:
    case double_arrow:
      canvas.line(rule.cells, rule.kind == between_line ? kDarkGrey : kMagenta, 2.5);
      draw_bulb({rule.cells.front()}, canvas);
      return draw_bulb({rule.cells.back()}, canvas);
    case lockout:
      canvas.line(rule.cells, kDiagonal, 2.5);
      draw_diamond(canvas.middle(rule.cells.front()), canvas);
      return draw_diamond(canvas.middle(rule.cells.back()), canvas);
    default:
      if (variant::type_of(rule.kind).shape != variant::Shape::line) return;
      canvas.svg += R"(<g opacity="0.75">)";  // So that the marks beneath a thick line show.
      if (rule.kind == thermometer || rule.kind == slow_thermometer) {
        canvas.disc(canvas.middle(rule.cells[0]), 15, colour_of(rule.kind));
      }
      canvas.line(rule.cells, colour_of(rule.kind), 10);
      canvas.svg += "</g>\n";
  }
}

void draw_cage_clue(const Rule& rule, const std::string& total, Canvas& canvas) {
  const variant::Cells cells = variant::each_once(rule.cells);
  canvas.path(outline_of(cells, 3.5, canvas), kBlack, 0.8, R"( stroke-dasharray="3 2")");
  if (total.empty()) return;
  // On a screen, it must leave room for pencil marks.
  const double height = canvas.medium == Medium::paper ? 12 : 10;
  const double width = 0.55 * height * static_cast<double>(total.size()) + 1;
  const At at = {canvas.middle(cells[0]).x - kHalfCell + 2 + width / 2,
                 canvas.middle(cells[0]).y - kHalfCell + 2 + height / 2};
  canvas.box(at, width, height, kWhite);
  canvas.text(at, total, height);
}

// In the corner that a cage's total leaves free.
void draw_tag(int cell, const std::string& text, Canvas& canvas) {
  const At at = canvas.middle(cell);
  canvas.text({at.x + kHalfCell - 8, at.y + kHalfCell - 8}, text, 10);
}

void draw_outside_clue(const Rule& rule, const std::string& label, Canvas& canvas) {
  const Point step = variant::step_of(rule, canvas.size);
  const At at = Canvas::middle(variant::point_of(rule.cells[0], canvas.size) - step);
  if (rule.kind == x_sum) canvas.disc(at, 15, kNoInk, kDarkGrey);
  if (rule.kind == skyscraper) canvas.box(at, 20, 30, kPaleGrey);
  if (rule.kind == little_killer) {
    draw_head({at.x + 17 * step.column, at.y + 17 * step.row}, step, 8, canvas);
  }
  canvas.text(at, label, 18);
}

void draw_clue(const Rule& rule, Canvas& canvas) {
  if (rule.cells.empty()) return;
  const At at = canvas.middle(rule.cells);
  std::string words;
  switch (rule.kind) {
    case killer_cage:
      if (rule.value.value_or(0) != 0) words = std::to_string(*rule.value);
      return draw_cage_clue(rule, words, canvas);
    case odd: return draw_odd_rim(at, canvas);
    case whispers:
    case lockout:
      if (rule.value) draw_tag(rule.cells[0], std::to_string(*rule.value), canvas);
      return;
    case difference:
    case ratio:
      canvas.disc(at, 5, rule.kind == ratio ? kBlackDot : kWhiteDot, kBlack);
      if (!rule.value) return;
      return canvas.text(at, std::to_string(*rule.value), 8,
                         rule.kind == ratio ? kWhiteDot : kBlackDot);
    case xv: canvas.disc(at, 6, kWhite); return canvas.text(at, *rule.value == 10 ? "X" : "V", 13);
    case quadruple:
      canvas.disc(at, 11, kWhite, kBlack);
      words = to_line({rule.more.begin(), rule.more.end()});
      return canvas.text(at, words, words.size() > 2 ? 8 : 12);
    case minimum:
    case maximum:
      for (const Point out : {Point{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
        const double reach = rule.kind == maximum ? 18 : 13;
        draw_head({at.x + reach * out.column, at.y + reach * out.row},
                  rule.kind == maximum ? out : Point{} - out, 5, canvas);
      }
      return;
    case little_killer:
    case sandwich:
    case x_sum:
    case skyscraper: return draw_outside_clue(rule, std::to_string(*rule.value), canvas);
    default: return;
  }
}

void draw_plain_mark(const Rule& rule, Layer layer, Canvas& canvas) {
  using Form = ClueMark::Form;
  const ClueMark mark = mark_of(rule);
  if (layer !=
      (mark.form == Form::line || mark.form == Form::circles ? Layer::lines : Layer::clues))
    return;
  switch (mark.form) {
    case Form::none: return;
    case Form::line:
      canvas.line(mark.cells, {mark.colour}, 6);
      if (rule.value) draw_tag(rule.cells[0], std::to_string(*rule.value), canvas);
      return;
    case Form::cage: return draw_cage_clue(rule, mark.label, canvas);
    case Form::outside: return draw_outside_clue(rule, mark.label, canvas);
    case Form::digits: return canvas.text(canvas.middle(mark.cells), mark.label, 9, kDarkGrey);
    case Form::circles:
      for (const int cell : mark.cells) canvas.disc(canvas.middle(cell), 16, kNoInk, kDarkGrey);
  }
}

}  // namespace

void draw_rule(const Rule& rule, Layer layer, Canvas& canvas) {
  if (!variant::has_fpuzzles_key(rule.kind)) return draw_plain_mark(rule, layer, canvas);
  if (layer == Layer::shading) draw_shading(rule, canvas);
  if (layer == Layer::shapes && rule.kind == odd) canvas.disc(canvas.middle(rule.cells), 15, kGrey);
  if (layer == Layer::shapes && rule.kind == even)
    canvas.box(canvas.middle(rule.cells), 29, 29, kGrey);
  if (layer == Layer::lines) draw_line(rule, canvas);
  if (layer == Layer::clues) draw_clue(rule, canvas);
}

void letter_clones(const Variant& puzzle, Canvas& canvas) {
  // An area may have several clones, which then all share a letter.
  std::vector<std::set<variant::Cells>> families;
  for (const Rule& rule : puzzle.rules) {
    if (rule.kind != clone) continue;
    std::set<variant::Cells> family = {variant::each_once(rule.cells),
                                       variant::each_once(rule.more)};
    std::erase_if(families, [&](const auto& other) {
      const bool is_kin =
          std::ranges::any_of(other, [&](const auto& area) { return family.contains(area); });
      if (is_kin) family.insert(other.begin(), other.end());
      return is_kin;
    });
    families.push_back(std::move(family));
  }
  for (std::size_t i = 0; i < families.size() && families.size() > 1; ++i) {
    const std::string letters(i / 26 + 1, static_cast<char>('a' + i % 26));
    for (const variant::Cells& area : families[i]) draw_tag(area[0], letters, canvas);
  }
}

}  // namespace nonet::write

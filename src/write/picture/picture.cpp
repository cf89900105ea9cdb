#include "write/picture/picture.hpp"

#include <algorithm>
#include <set>

#include "write/picture/svg.hpp"
#include "write/picture/canvas.hpp"
#include "grid/bits.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::formats {
namespace {

using variant::Shape;

void draw_borders(const Variant& puzzle, Canvas& canvas) {
  constexpr int kStep = Canvas::kCell;
  const int side = kStep * puzzle.size;
  std::string thin;
  for (int at = kStep; at < side; at += kStep)
    thin += fmt::format("M{0} 0v{1}M0 {0}h{1}", at, side);
  canvas.path(thin, "#000", 0.6);
  // Regions that are only the rows add nothing.
  const bool rows = variant::box_rows(puzzle.size) == 1 && variant::has_usual_boxes(puzzle);
  std::string thick;
  for (const auto& [a, b] : variant::adjacent_pairs(puzzle.size)) {
    if (rows || puzzle.regions[a] == puzzle.regions[b]) continue;
    thick += fmt::format("M{} {}{}{}", kStep * (b % puzzle.size), kStep * (b / puzzle.size),
                         b == a + 1 ? 'v' : 'h', kStep);
  }
  canvas.path(thick, "#000", 2.2, R"( stroke-linecap="square")");
  canvas.path(fmt::format("M0 0h{0}v{0}H0z", side), "#000", 3);
}

void draw_digits(const Posed& posed, Findings findings, Canvas& canvas) {
  const Variant& puzzle = posed.puzzle;
  const auto symbol = [&](int bit) {
    if (posed.notation.alphabet == variant::Alphabet::numbers) return std::to_string(bit + 1);
    return std::string(1, variant::symbols_of(posed.notation.alphabet)[bit]);
  };
  constexpr std::string_view kFound = R"( fill="#1d5fb4")";
  const int across = puzzle.size <= 9 ? 3 : puzzle.size <= 16 ? 4 : 5;
  const double pitch = 27.0 / across;
  for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
    const Canvas::At at = canvas.middle(cell);
    const bool given = variant::count_of(puzzle.candidates[cell]) == 1;
    variant::Mask digits = puzzle.candidates[cell];
    if (findings.solution != nullptr) digits = variant::only((*findings.solution)[cell]);
    if (findings.possible != nullptr) digits = (*findings.possible)[cell];
    if (variant::count_of(digits) == 1) {
      canvas.text(at, symbol(variant::lowest(digits) - 1), 24,
                  given ? R"( font-weight="bold")" : kFound);
    } else if (digits != variant::up_to(puzzle.size) || findings.possible != nullptr) {
      const auto offset = [&](int place) { return pitch * (place - (across - 1) / 2.0); };
      for (const int bit : bits_of(digits)) {
        canvas.text({at.x + offset(bit % across), at.y + 1.5 + offset(bit / across)}, symbol(bit),
                    pitch, findings.possible != nullptr ? kFound : "");
      }
    }
  }
}

std::string names_where(const Variant& puzzle, bool (*wanted)(Rule::Kind)) {
  std::set<Rule::Kind> kinds;
  for (const Rule& rule : puzzle.rules) kinds.insert(rule.kind);
  std::string names;
  for (const Rule::Kind kind : kinds) {
    if (!wanted(kind)) continue;
    const variant::RuleType& type = variant::type_of(kind);
    names.append(names.empty() ? "" : ", ")
        .append(type.shape == Shape::negative ? "negative " : "");
    names += type.name;
  }
  return names;
}

// Rules with no mark, and those whose mark is only a colour, are named beneath the grid.
bool needs_caption(Rule::Kind kind) {
  using enum Rule::Kind;
  if (kind == rising_diagonal || kind == falling_diagonal || kind == thermometer) return false;
  return kind < killer_cage || kind == clone || (kind >= column_indexer && kind != little_killer);
}

// Elements that fill a square of `Card::kSide`, from the origin.
std::string draw_variant(const Posed& posed, Findings findings) {
  const Variant& puzzle = posed.puzzle;
  Canvas canvas = {puzzle.size};
  const auto draw_rules = [&](Layer layer) {
    for (const Rule& rule : puzzle.rules) draw_rule(rule, layer, canvas);
  };
  draw_rules(Layer::shading);
  draw_rules(Layer::lines);
  draw_borders(puzzle, canvas);
  draw_rules(Layer::clues);
  draw_digits(posed, findings, canvas);

  const double grid = Canvas::kCell * puzzle.size;
  const bool outside = std::ranges::any_of(puzzle.rules, [](const Rule& rule) {
    return variant::type_of(rule.kind).shape >= Shape::diagonal;
  });
  const double margin = outside ? Canvas::kCell : 2;
  const std::string caption = names_where(puzzle, needs_caption);
  const double foot = caption.empty() ? 0 : grid / 18;
  if (!caption.empty()) {
    canvas.text({grid / 2, grid + margin + foot / 2}, caption,
                std::min(0.65 * foot, 2 * grid / static_cast<double>(caption.size())));
  }
  const double whole = grid + 2 * margin + foot;
  return fmt::format(
      "<rect width=\"{0}\" height=\"{0}\" fill=\"#fff\"/>\n"
      "<g transform=\"scale({1:g}) translate({2:g} {3:g})\" "
      "font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n{4}</g>\n",
      Card::kSide, Card::kSide / whole, margin + foot / 2, margin, canvas.svg);
}

}  // namespace

Card card_of(const Posed& posed, Findings findings) {
  const Variant::Digits shown =
      findings.solution != nullptr ? *findings.solution : posed.puzzle.givens();
  return {.drawing = {draw_variant(posed, findings), to_line(shown)}};
}

void annotate(Card& card, const Posed& posed, const Budget& budget) {
  const auto found = solve(posed.puzzle, budget);
  if (!found) return;
  if (found->verdict != Verdict::unique) {
    card.label = found->digits.empty() ? "no solution" : "more than one solution";
  } else if (to_line(found->digits) != card.drawing.cells) {
    card.drawn_answer = card_of(posed, {.solution = &found->digits}).drawing;
  }
}

std::string variant_svg(const Posed& posed, Findings findings) {
  return inline_svg(card_of(posed, findings));
}

std::string rule_names(const Variant& puzzle) {
  std::string names = names_where(puzzle, [](Rule::Kind) { return true; });
  if (variant::has_usual_boxes(puzzle)) return names;
  return names.empty() ? "jigsaw" : "jigsaw, " + names;
}

}  // namespace nonet::formats

#include "variant/reason/words/names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "logic/english/words.hpp"
#include "variant/rules/rules.hpp"
#include "variant/rules/wording.hpp"

namespace nonet::reason {
namespace {

using logic::listed;
using logic::say;

// What one clue of a kind is called, where the name of the kind will not do.
std::string noun_for(const Rule& rule) {
  using enum Rule::Kind;
  switch (rule.kind) {
    case rising_diagonal: return "rising diagonal";
    case falling_diagonal: return "falling diagonal";
    case disjoint_groups: return "disjoint group";
    case negative_ratio: return "rule that all black dots are given";
    case negative_xv: return "rule that every X and V is given";
    case killer_cage:
      return rule.value.value_or(0) == 0 ? "cage" : std::to_string(*rule.value) + " cage";
    case odd: return "odd cell";
    case even: return "even cell";
    case xv: return rule.value == 5 ? "V" : "X";
    case quadruple: return to_line({rule.more.begin(), rule.more.end()}) + " quadruple";
    case whispers: return "whisper line";
    default: break;
  }
  std::string noun(variant::name_for_people(rule.kind));
  if (noun[0] >= 'A' && noun[0] <= 'Z' && noun[1] != '-') noun[0] += 'a' - 'A';
  if (variant::type_of(rule.kind).shape == variant::Shape::outside && rule.value) {
    return noun + " clue " + std::to_string(*rule.value);
  }
  return rule.cells.empty() ? noun + " rule" : noun;
}

}  // namespace

Cells cells_of(std::span<const Candidate> candidates) {
  Cells cells;
  for (const Candidate candidate : candidates) cells.push_back(candidate.cell);
  return variant::each_once(std::move(cells));
}

Mask digits_of(std::span<const Candidate> candidates) {
  Mask digits = 0;
  for (const Candidate candidate : candidates) digits |= only(candidate.digit);
  return digits;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
  return text;
}

Names::Names(const Rulebook& rules, std::vector<std::string> written)
    : book(rules), symbols(std::move(written)), has_boxes_(variant::has_usual_boxes(book.puzzle)) {
  for (auto digit = static_cast<std::uint8_t>(symbols.size()); digit < book.size;) {
    symbols.push_back(to_line({++digit}));
  }
}

std::string Names::cells(const Cells& cells, std::string_view conjunction) const {
  std::vector<std::string> items;
  items.reserve(cells.size());
  for (const int each : cells) items.push_back(cell(each));
  return listed(items, conjunction);
}

std::string Names::digits(Mask digits, std::string_view conjunction) const {
  std::vector<std::string> items;
  for (const int bit : bits_of(digits)) items.push_back(symbols[bit]);
  return listed(items, conjunction);
}

std::string Names::house(int house) const {
  const std::string number = std::to_string(house % book.size + 1);
  if (book.is_line(house)) return (house < book.size ? "row " : "column ") + number;
  const std::string first = cell(book.houses[house][0]);
  if (book.is_region(house)) return has_boxes_ ? "box " + number : "the region at " + first;
  const Rule& rule = book.rule_behind(house);
  const bool is_diagonal =
      rule.kind == Rule::Kind::rising_diagonal || rule.kind == Rule::Kind::falling_diagonal;
  return "the " + noun_for(rule) + (is_diagonal ? "" : " at " + first);
}

std::string Names::houses(std::span<const int> houses) const {
  constexpr std::size_t kKinds = 3;
  const std::array<std::string, kKinds> plurals = {"rows ", "columns ",
                                                   has_boxes_ ? "boxes " : "the regions at "};
  std::array<std::vector<int>, kKinds + 1> by_kind;
  for (const int each : variant::each_once({houses.begin(), houses.end()})) {
    by_kind[each < book.regions_end ? each / book.size : kKinds].push_back(each);
  }
  std::vector<std::string> items;
  for (std::size_t kind = 0; kind < by_kind.size(); ++kind) {
    const bool together = kind < kKinds && by_kind[kind].size() > 1;
    std::vector<std::string> labels;
    for (const int each : by_kind[kind]) {
      const std::string name = house(each);
      together ? labels.push_back(name.substr(name.rfind(' ') + 1)) : items.push_back(name);
    }
    if (together) items.push_back(plurals[kind] + listed(labels));
  }
  return listed(items);
}

std::string Names::clue(int rule) const {
  const Rule& own = book.puzzle.rules[rule];
  const std::string noun = noun_for(own);
  if (own.cells.empty()) return "the " + noun;
  const variant::Shape shape = variant::type_of(own.kind).shape;
  if (shape == variant::Shape::pair) return say("the {} between {}", {noun, cells(own.cells)});
  if (shape == variant::Shape::outside) {
    const variant::Point first = variant::point_of(own.cells[0], book.size);
    const bool in_row = variant::step_of(own, book.size).row == 0;
    return say("the {} of {} from {}",
               {noun, house(in_row ? first.row : book.size + first.column), cell(own.cells[0])});
  }
  if (shape == variant::Shape::line || shape == variant::Shape::diagonal ||
      shape == variant::Shape::arrow) {
    const int last = shape == variant::Shape::arrow ? own.more.back() : own.cells.back();
    if (last != own.cells[0])
      return say("the {} from {} to {}", {noun, cell(own.cells[0]), cell(last)});
  }
  return say("the {} at {}", {noun, cell(std::ranges::min(own.cells))});
}

std::string Names::law(int rule) const {
  const Rule& own = book.puzzle.rules[rule];
  Variant alone = book.puzzle;
  if (!own.cells.empty()) alone.rules = {own};
  const std::vector<variant::RuleWords> all = variant::rules_in_words(alone);
  const auto found =
      std::ranges::find(all, variant::name_for_people(own.kind), &variant::RuleWords::name);
  return found == all.end() ? "" : found->sentence;
}

std::string Names::cells_with_digits(std::span<const Candidate> candidates) const {
  std::map<int, Mask> by_cell;
  for (const Candidate each : candidates) by_cell[each.cell] |= only(each.digit);
  std::vector<std::string> items;
  items.reserve(by_cell.size());
  for (const auto& [each, own] : by_cell)
    items.push_back(say("{} ({})", {cell(each), digits(own)}));
  return listed(items);
}

// Cells that lose the same digits are named together.
std::string Names::denial(std::span<const Candidate> candidates, std::string_view separator) const {
  std::map<int, Mask> lost;
  for (const Candidate each : candidates) lost[each.cell] |= only(each.digit);
  std::string out;
  while (!lost.empty()) {
    const Mask own = lost.begin()->second;
    Cells alike;
    for (const auto& [each, gone] : lost) {
      if (gone == own) alike.push_back(each);
    }
    for (const int each : alike) lost.erase(each);
    out += say("{} {} not {}", {cells(alike), alike.size() > 1 ? "are" : "is", digits(own)});
    if (!lost.empty()) out += separator;
  }
  return out;
}

}  // namespace nonet::reason

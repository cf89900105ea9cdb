#include "variant/reason/words/names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "logic/english/words.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::reason {
namespace {

using logic::listed;
using logic::say;

// A law has the rule's value in place of {}, or else `usual`.
struct Wording {
  std::string_view key;
  std::string_view noun;
  std::string_view law = {};
  int usual = 0;
};

// A rule that is not here goes by its key. One that is a sum shows its arithmetic, and has no law.
constexpr auto kWordings = std::to_array<Wording>({
    {"diagonal+", "rising diagonal"},
    {"diagonal-", "falling diagonal"},
    {"disjointgroups", "disjoint group"},
    {"nonconsecutive", "non-consecutive rule", "neighbours without a dot do not differ by 1"},
    {"negative ratio", "black-dot rule", "neighbours without a dot are not in a black dot's ratio"},
    {"negative xv", "XV rule", "neighbours without an X or a V add up to neither 10 nor 5"},
    {"killercage", "cage"},
    {"extraregion", "extra region"},
    {"odd", "circle", "the digit is odd"},
    {"even", "square", "the digit is even"},
    {"minimum", "minimum", "the digit is less than its unmarked neighbours"},
    {"maximum", "maximum", "the digit is greater than its unmarked neighbours"},
    {"difference", "white dot", "the two digits differ by {}", 1},
    {"ratio", "black dot", "one digit is {} times the other", 2},
    {"xv", "XV mark"},
    {"quadruple", "quadruple", "the listed digits are all in the cells around it"},
    {"clone", "clone", "matching cells hold the same digit"},
    {"arrow", "arrow"},
    {"columnindexer", "column indexer", "a digit gives the column of its own column's number"},
    {"rowindexer", "row indexer", "a digit gives the row of its own row's number"},
    {"boxindexer", "box indexer", "a digit gives the place in the box of its own place's number"},
    {"thermometer", "thermometer", "digits rise from the bulb"},
    {"palindrome", "palindrome", "the line reads the same from both ends"},
    {"betweenline", "between line", "the digits on the line lie strictly between those at its ends"},
    {"renban", "renban line", "the digits form a run, in any order"},
    {"whispers", "whisper line", "neighbours differ by at least {}"},
    {"regionsumline", "region sum line"},
    {"slowthermometer", "slow thermometer", "digits never fall from the bulb"},
    {"entropicline", "entropic line", "any three in a row are a low, a middle and a high digit"},
    {"modularline", "modular line", "any three in a row leave different remainders by 3"},
    {"nabner", "nabner line", "any two digits differ by at least 2"},
    {"zipperline", "zipper line"},
    {"doublearrow", "double arrow"},
    {"littlekillersum", "little killer"},
    {"sandwichsum", "sandwich", "the digits between the lowest and the highest add up to {}"},
    {"xsum", "X-sum", "the first digit says how many digits add up to {}"},
    {"skyscraper", "skyscraper clue", "{} of the digits are higher than all before them"},
});

Wording wording_of(const Rule& rule) {
  const variant::RuleType& type = variant::type_of(rule.kind);
  const std::string key =
      (type.shape == variant::Shape::negative ? "negative " : "") + std::string(type.name);
  const auto found = std::ranges::find(kWordings, key, &Wording::key);
  return found == kWordings.end() ? Wording{type.name, type.name} : *found;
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
  return "the " + std::string(wording_of(rule).noun) + (is_diagonal ? "" : " at " + first);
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
  std::string noun(wording_of(own).noun);
  if (own.cells.empty()) return "the " + noun;
  const variant::Shape shape = variant::type_of(own.kind).shape;
  if (own.kind == Rule::Kind::xv) noun = own.value == 5 ? "V" : "X";
  if (shape == variant::Shape::pair) return say("the {} between {}", {noun, cells(own.cells)});
  if (shape == variant::Shape::quadruple) {
    Digits listed_digits(own.more.begin(), own.more.end());
    noun = to_line(listed_digits) + ' ' + noun;
  } else if (own.kind == Rule::Kind::killer_cage && own.value.value_or(0) != 0) {
    noun = std::to_string(*own.value) + ' ' + noun;
  }
  if (shape == variant::Shape::outside) {
    const variant::Point first = variant::point_of(own.cells[0], book.size);
    const bool in_row = variant::step_of(own, book.size).row == 0;
    return say("the {} of {} from {}",
               {noun, house(in_row ? first.row : book.size + first.column), cell(own.cells[0])});
  }
  if (shape == variant::Shape::line || shape == variant::Shape::diagonal ||
      shape == variant::Shape::arrow) {
    const int last = shape == variant::Shape::arrow ? own.more.back() : own.cells.back();
    if (last != own.cells[0]) return say("the {} from {} to {}", {noun, cell(own.cells[0]), cell(last)});
  }
  return say("the {} at {}", {noun, cell(std::ranges::min(own.cells))});
}

std::string Names::law(int rule) const {
  const Rule& own = book.puzzle.rules[rule];
  const Wording wording = wording_of(own);
  if (wording.law.find("{}") == std::string_view::npos) return std::string(wording.law);
  const int usual = own.kind == Rule::Kind::whispers ? (book.size + 1) / 2 : wording.usual;
  return say(wording.law, {std::to_string(own.value.value_or(usual))});
}

std::string Names::cells_with_digits(std::span<const Candidate> candidates) const {
  std::map<int, Mask> by_cell;
  for (const Candidate each : candidates) by_cell[each.cell] |= only(each.digit);
  std::vector<std::string> items;
  items.reserve(by_cell.size());
  for (const auto& [each, own] : by_cell) items.push_back(say("{} ({})", {cell(each), digits(own)}));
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

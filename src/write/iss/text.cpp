#include "write/iss/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "variant/rules/rules.hpp"
#include "write/iss/items.hpp"

namespace nonet::write {
namespace {

std::string regions_text(const Variant& puzzle) {
  if (variant::has_usual_boxes(puzzle)) return {};
  if (std::ranges::max(puzzle.regions) == Variant::kNoRegion) return ".NoBoxes";
  std::string text = ".NoBoxes.Jigsaw~";
  for (const int region : puzzle.regions) {
    text += region == Variant::kNoRegion ? 'z' : "0123456789abcdefghijklmno"[region];
  }
  return text;
}

std::string givens_text(const Variant& puzzle) {
  std::string text;
  for (int cell = 0; cell < std::ssize(puzzle.candidates); ++cell) {
    const variant::Mask digits = puzzle.candidates[cell];
    if (digits != variant::up_to(puzzle.size)) text += iss::given_text(cell, digits, puzzle.size);
  }
  return text.empty() ? text : '.' + text;
}

bool lets_ranks_tie(const std::vector<Rule>& rules) {
  return std::ranges::any_of(rules, [](const Rule& rule) {
    return rule.kind == Rule::Kind::tied_rank || lets_ranks_tie(rule.parts);
  });
}

// Of two such clues at one place ISS keeps only the later, unless they are in different groups.
bool could_be_replaced(const Rule& rule) {
  return rule.kind == Rule::Kind::quadruple ||
         variant::type_of(rule.kind).shape >= variant::Shape::diagonal;
}

// The part of an item before its lists of cells, if it is one that takes many. It may be long.
std::string_view shared_head(std::string_view item) {
  const bool has_lists =
      item.starts_with(".Pair") || item.starts_with(".NFA") || item.starts_with(".Regex");
  return has_lists ? item.substr(0, item.find('~', item.find('~') + 1) + 1) : "";
}

std::string iss_rules_text(const std::vector<Rule>& rules, bool are_alternatives,
                           const Variant& puzzle) {
  std::string text;
  std::string last_head;
  std::set<std::pair<Rule::Kind, variant::Cells>> places;
  for (const Rule& rule : rules) {
    const bool is_or = rule.kind == Rule::Kind::any_of;
    const iss::Items items = variant::type_of(rule.kind).shape == variant::Shape::compound
                                 ? iss::Items{(is_or ? ".Or" : ".And") +
                                              iss_rules_text(rule.parts, is_or, puzzle) + ".End"}
                                 : iss::items_of(rule, puzzle);
    const bool is_repeat = could_be_replaced(rule) &&
                           !places.emplace(rule.kind, variant::each_once(rule.cells)).second;
    const std::string_view head =
        items.size() == 1 && !are_alternatives ? shared_head(items[0]) : "";
    if (are_alternatives ? items.size() != 1 : is_repeat) {
      text += fmt::format(".And{}.End", fmt::join(items, ""));
    } else if (!head.empty() && head == last_head) {
      text += (head.starts_with(".Regex") ? "~~" : "~") + items[0].substr(head.size());
    } else {
      text += fmt::to_string(fmt::join(items, ""));
    }
    last_head = head;
  }
  return text;
}

}  // namespace

std::string iss_text_of(const Variant& puzzle) {
  const std::string rest = regions_text(puzzle) + givens_text(puzzle) +
                           iss_rules_text(puzzle.rules, false, puzzle) +
                           (lets_ranks_tie(puzzle.rules) ? ".FullRankTies~any" : "");
  return fmt::format(".Shape~{0}x{0}{1}", puzzle.size, rest);
}

}  // namespace nonet::write

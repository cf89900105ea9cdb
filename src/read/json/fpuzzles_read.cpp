#include <fmt/format.h>

#include <set>

#include "read/json/fpuzzles.hpp"
#include "read/json/fpuzzles_values.hpp"
#include "variant/mask.hpp"
#include "variant/plain/cells.hpp"

namespace nonet::formats {
namespace fpuzzles {
namespace {

constexpr int kDeepest = 64;

// The parser would keep only the last of two equal keys, and so lose rules.
Node parse_strictly(std::string_view json, Reading& reading) {
  std::set<std::string> keys;
  const auto watch = [&](int depth, Node::parse_event_t event, const Node& node) {
    if (depth > kDeepest) reading.fail("the JSON is nested too deeply");
    if (depth == 1 && event == Node::parse_event_t::key && !keys.emplace(text_of(node)).second) {
      reading.fail("the key " + shown(node) + " comes twice");
    }
    return !reading.fault;
  };
  Node root = Node::parse(json, watch, false);
  if (!root.is_object()) reading.fail("this is not a valid JSON object");
  return root;
}

void read_cell(const Node& node, int cell, Reading& reading) {
  Variant& puzzle = reading.puzzle;
  const auto fail = [&](const std::string& why) {
    reading.fail(variant::name_of(cell, puzzle.size) + ' ' + why);
  };
  const auto digit_of = [&](const Node& value) -> variant::Mask {
    const int digit = number_of(value).value_or(0);
    if (digit >= 1 && digit <= puzzle.size) return variant::only(digit);
    fail(fmt::format("has {}, but the digits are 1 to {}", shown(value), puzzle.size));
    return 0;
  };
  if (!node.is_object()) return fail("is " + shown(node) + ", not an object");
  for (const auto& [key, value] : node.get_ref<const Node::object_t&>()) {
    if (key == "region") {
      if (!value.is_null() && !number_of(value)) fail("has the region " + shown(value));
      puzzle.regions[cell] = number_of(value).value_or(Variant::kNoRegion);
    } else if (is_unset(value)) {
      continue;
    } else if (key == "given") {
      if (!value.is_boolean()) fail("has " + shown(value) + " for given, not true or false");
      const Node& digit = member(node, "value");
      if (!is_unset(digit)) puzzle.candidates[cell] &= digit_of(digit);
    } else if (key == "givenPencilMarks") {
      variant::Mask marks = 0;
      for (const Node& mark : reading.list(value, key)) marks |= digit_of(mark);
      puzzle.candidates[cell] &= marks;
    } else if (key == "parity" && is_among(text_of(value), {"Odd", "Even"})) {
      puzzle.rules.push_back({value == "Odd" ? Rule::Kind::odd : Rule::Kind::even, {cell}});
    } else if (is_among(key, {"c", "cArray"})) {
      reading.passed_over.emplace_back("the colours of cells");
    } else if (!is_among(key, {"value", "centerPencilMarks", "cornerPencilMarks", "highlight"})) {
      fail("has the unknown key '" + printable(key, 40) + "'");
    }
  }
}

void read_grid(const Node& grid, Reading& reading) {
  const int size = reading.puzzle.size;
  const auto has_size = [&](const Node& list) {
    return list.is_array() && std::ssize(list) == size;
  };
  if (!has_size(grid) || !std::ranges::all_of(grid, has_size)) {
    return reading.fail(
        fmt::format("the grid must be {0} lists of {0} cells, as the size says", size));
  }
  for (int cell = 0; cell < size * size; ++cell) {
    read_cell(grid[cell / size][cell % size], cell, reading);
  }
}

// Nothing unless it is whole.
Variant::Digits solution_of(const Node& node, int size) {
  Variant::Digits digits;
  if (std::ssize(text_of(node)) == size * size) {
    Posed full = {Variant(size)};
    if (!variant::read_symbols(text_of(node), full)) digits = full.puzzle.givens();
  } else if (node.is_array() && std::ssize(node) == size * size) {
    for (const Node& digit : node) digits.push_back(std::min(number_of(digit).value_or(0), 255));
  }
  const auto is_digit = [&](int digit) { return digit >= 1 && digit <= size; };
  return std::ranges::all_of(digits, is_digit) ? digits : Variant::Digits();
}

// Some drawings only repeat a rule that has its key, and some cages carry a title or a message.
void note_drawings(const std::string& key, const Node& drawings, const Node& root,
                   Reading& reading) {
  const bool has_new_rules = std::ranges::any_of(variant::kRuleTypes, [&](const auto& type) {
    return &type >= &variant::type_of(Rule::Kind::column_indexer) &&
           !is_unset(member(root, std::string(type.name).c_str()));
  });
  const auto may_be_rule = [&](const Node& drawing) {
    const bool repeats = !is_unset(member(drawing, "fromConstraint")) ||
                         !is_unset(member(drawing, "isNewConstraint"));
    const std::string_view value = text_of(member(drawing, "value"));
    const bool metadata = value.find(": ") != value.npos && !value.starts_with("rules");
    return !(repeats && has_new_rules) && !(key == "cage" && metadata);
  };
  if (const auto count = std::ranges::count_if(drawings, may_be_rule); count > 0) {
    reading.passed_over.push_back(fmt::format("{} drawn under '{}'", count, key));
  }
}

void read_member(const std::string& key, const Node& value, const Node& root, Reading& reading) {
  if (is_unset(value) || read_rules(key, value, reading)) return;
  if (is_among(key, {"line", "circle", "rectangle", "text", "cage"})) {
    note_drawings(key, value, root, reading);
  } else if (key == "ruleset" || (key == "metadata" && !is_unset(member(value, "rules")))) {
    reading.passed_over.push_back("the prose in '" + key + "'");
  } else if (!is_among(key, {"size", "grid", "title", "author", "successMessage", "metadata",
                             "solution", "fogofwar", "foglight", "triggereffect",
                             "highlightConflicts", "disabledlogic", "truecandidatesoptions"})) {
    reading.fail("the rule '" + printable(key, 40) + "' is unknown, and cannot be left out");
  }
}

std::string listed(const std::vector<std::string>& things) {
  constexpr std::size_t kMostListed = 8;
  std::vector<std::string_view> named;
  for (const std::string& thing : things) {
    if (std::ranges::count(named, thing) > 0) continue;
    named.emplace_back(named.size() < kMostListed ? std::string_view(thing) : "more");
    if (named.size() > kMostListed) break;
  }
  std::string text;
  for (const std::string_view thing : named) text.append(text.empty() ? "" : ", ").append(thing);
  return text;
}

}  // namespace
}  // namespace fpuzzles

bool looks_like_fpuzzles(std::string_view json) {
  constexpr std::string_view kKey = "\"grid\"";
  for (std::size_t at = json.find(kKey); at != json.npos; at = json.find(kKey, at + 1)) {
    std::size_t next = at + kKey.size() - 1;
    const auto follows = [&](char c) {
      next = json.find_first_not_of(" \t\r\n", next + 1);
      return next != json.npos && json[next] == c;
    };
    if (follows(':') && follows('[') && follows('[') && follows('{')) return true;
  }
  return false;
}

std::optional<std::string> read_fpuzzles(std::string_view json, Posed& posed) {
  using namespace fpuzzles;
  Reading reading = {posed.puzzle};
  const Node root = parse_strictly(json, reading);
  if (reading.fault) return reading.fault;
  const int size = number_of(member(root, "size")).value_or(0);
  if (size < 1 || size > Variant::kLargest) {
    return "the size is " + shown(member(root, "size")) + ", and must be from 1 to 25";
  }
  posed.puzzle = Variant(size);
  read_grid(member(root, "grid"), reading);
  for (const auto& [key, value] : root.get_ref<const Node::object_t&>()) {
    read_member(key, value, root, reading);
  }
  if (reading.fault) return reading.fault;
  posed.form = Posed::Form::fpuzzles;
  posed.answer = solution_of(member(root, "solution"), size);
  posed.json = json;
  posed.json_rules = posed.puzzle.rules.size();
  posed.title = text_of(member(root, "title"));
  posed.passed_over = listed(reading.passed_over);
  return why_invalid(posed.puzzle);
}

}  // namespace nonet::formats

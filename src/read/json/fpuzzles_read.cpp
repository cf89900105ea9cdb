#include <fmt/format.h>

#include <set>

#include "read/json/fpuzzles.hpp"
#include "read/json/fpuzzles_reading.hpp"
#include "read/json/rules.hpp"
#include "read/text/field.hpp"
#include "read/text/rule_words.hpp"
#include "variant/mask.hpp"

namespace nonet::read {
namespace fpuzzles {
namespace {

// Of two equal keys, other programs would keep only one.
void check_keys(const Json& root, Reading& reading) {
  std::set<std::string_view> keys;
  for (const auto& [key, value] : members_of(root)) {
    if (!keys.insert(key).second) reading.fail("the key " + shown(key) + " comes twice");
  }
}

void read_cell(const Json& node, int cell, Reading& reading) {
  Variant& puzzle = reading.puzzle;
  const auto fail = [&](const std::string& why) {
    reading.fail(variant::name_of(cell, puzzle.size) + ' ' + why);
  };
  const auto digit_of = [&](const Json& value) -> variant::Mask {
    const int digit = number_of(value).value_or(0);
    if (digit >= 1 && digit <= puzzle.size) return variant::only(digit);
    fail(fmt::format("has {}, but the digits are 1 to {}", shown(value), puzzle.size));
    return 0;
  };
  if (!node.is_object()) return fail("is " + shown(node) + ", not an object");
  for (const auto& [key, value] : members_of(node)) {
    if (key == "region") {
      if (!value.is_null() && !number_of(value)) fail("has the region " + shown(value));
      puzzle.regions[cell] = number_of(value).value_or(Variant::kNoRegion);
    } else if (is_unset(value)) {
      continue;
    } else if (key == "given") {
      if (!value.is_boolean()) fail("has " + shown(value) + " for given, not true or false");
      const Json& digit = member(node, "value");
      if (!is_unset(digit)) puzzle.candidates[cell] &= digit_of(digit);
    } else if (key == "givenPencilMarks") {
      variant::Mask marks = 0;
      for (const Json& mark : reading.list(value, key)) marks |= digit_of(mark);
      puzzle.candidates[cell] &= marks;
    } else if (key == "parity" && is_among(string_of(value), {"Odd", "Even"})) {
      puzzle.rules.push_back({value == "Odd" ? Rule::Kind::odd : Rule::Kind::even, {cell}});
    } else if (is_among(key, {"c", "cArray"})) {
      reading.passed_over.emplace_back("the colours of cells");
    } else if (!is_among(key, {"value", "centerPencilMarks", "cornerPencilMarks", "highlight",
                               "highlightArray"})) {
      fail("has the unknown key '" + printable(key, 40) + "'");
    }
  }
}

void read_grid(const Json& grid, Reading& reading) {
  const int size = reading.puzzle.size;
  const auto has_size = [&](const Json& list) {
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
Variant::Digits solution_of(const Json& node, int size) {
  Variant::Digits digits;
  if (node.is_string()) {
    Record holder = {.puzzle = Variant(size)};
    read_answer(string_of(node), holder);
    digits = holder.answer;
  } else if (node.is_array() && std::ssize(node) == size * size) {
    for (const Json& digit : node) digits.push_back(std::min(number_of(digit).value_or(0), 255));
  }
  const auto is_digit = [&](int digit) { return digit >= 1 && digit <= size; };
  return std::ranges::all_of(digits, is_digit) ? digits : Variant::Digits();
}

// Some drawings only repeat a rule that has its key, and some cages carry a title or a message.
void note_drawings(const std::string& key, const Json& drawings, const Json& root,
                   Reading& reading) {
  const bool has_new_rules = std::ranges::any_of(variant::kRuleTypes, [&](const auto& type) {
    return &type >= &variant::type_of(Rule::Kind::column_indexer) &&
           &type <= &variant::type_of(Rule::Kind::lockout) && !is_unset(member(root, type.name));
  });
  const auto may_be_rule = [&](const Json& drawing) {
    const bool repeats = !is_unset(member(drawing, "fromConstraint")) ||
                         !is_unset(member(drawing, "isNewConstraint"));
    const std::string_view value = string_of(member(drawing, "value"));
    const bool metadata = value.find(": ") != value.npos && !value.starts_with("rules") &&
                          rule_name_of(value.substr(0, value.find(':'))) == RuleName::none;
    return !(repeats && has_new_rules) && !(key == "cage" && metadata);
  };
  if (const auto count = std::ranges::count_if(drawings, may_be_rule); count > 0) {
    reading.passed_over.push_back(fmt::format("{} drawn under '{}'", count, key));
  }
}

void read_member(const std::string& key, const Json& value, const Json& root, Reading& reading) {
  if (is_unset(value) || read_rules(key, value, reading)) return;
  // SudokuPad keeps some rules of the whole grid here.
  for (const auto& [name, part] :
       key == "metadata" ? members_of(value) : std::span<const Member>()) {
    if (is_unset(part) || name == "rules" || read_rules(name, part, reading)) continue;
    if (states_rule(name, part))
      reading.fail("the rule " + shown(name) + " in 'metadata' is unknown");
  }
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

bool is_fpuzzles(const Json& value) {
  const auto rows = elements_of(member(value, "grid"));
  return !rows.empty() && !elements_of(rows[0]).empty() && rows[0][0].is_object();
}

void read_fpuzzles(const Json& root, Record& record) {
  using namespace fpuzzles;
  if (!root.is_object()) return record.fail("this is not a valid JSON object");
  const int size = number_of(member(root, "size")).value_or(0);
  if (size < 1 || size > Variant::kLargest) {
    return record.fail("the size is " + shown(member(root, "size")) + ", and must be from 1 to 25");
  }
  record.puzzle = Variant(size);
  Reading reading = {record.puzzle};
  check_keys(root, reading);
  read_grid(member(root, "grid"), reading);
  for (const auto& [key, value] : members_of(root)) read_member(key, value, root, reading);
  if (const auto fault = reading.fault ? reading.fault : why_invalid(record.puzzle)) {
    return record.fail(*fault);
  }
  record.notation.form = Notation::Form::fpuzzles;
  record.answer = solution_of(member(root, "solution"), size);
  if (const Json& stored = member(root, "solution"); record.answer.empty() && !is_unset(stored)) {
    record.answer_problem = "it is not a digit for each cell";
  }
  record.setting = {std::string(string_of(member(root, "title"))), listed(reading.passed_over),
                    record.answer, written(root), record.puzzle.rules.size()};
}

}  // namespace nonet::read

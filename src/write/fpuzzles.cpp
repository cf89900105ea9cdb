#include "write/fpuzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/characters.hpp"
#include "base/json.hpp"
#include "base/lines.hpp"
#include "base/lz_string.hpp"
#include "grid/bits.hpp"
#include "variant/rules/rules.hpp"
#include "variant/rules/wording.hpp"
#include "write/fpuzzles_drawings.hpp"
#include "write/iss/text.hpp"
#include "write/text/grid.hpp"

namespace nonet::write {
namespace {

using variant::Point;
using variant::Shape;

Json digit_list(variant::Mask digits) {
  Json list = Json::array();
  for (const int bit : bits_of(digits)) list.push_back(bit + 1);
  return list;
}

Json bare_puzzle(const Variant& puzzle) {
  const int size = puzzle.size;
  Json root = {{"size", size}, {"grid", Json::array()}};
  for (int cell = 0; cell < size * size; ++cell) {
    Json& node = root["grid"][cell / size][cell % size] = Json::object();
    const variant::Mask digits = puzzle.candidates[cell];
    if (variant::count_of(digits) == 1) {
      node = {{"value", variant::lowest(digits)}, {"given", true}};
    } else if (digits == 0) {
      // An empty list would allow every digit.
      node = {{"value", 1}, {"given", true}, {"givenPencilMarks", digit_list(variant::only(2))}};
    } else if (digits != variant::up_to(size)) {
      node["givenPencilMarks"] = digit_list(digits);
    }
    const int region = puzzle.regions[cell];
    if (region != variant::usual_box(cell, size)) {
      node["region"] = region == Variant::kNoRegion ? Json() : Json(region);
    }
  }
  return root;
}

Json entry_of(const Rule& rule, Shape shape, int size) {
  const Json cells = cell_names(rule.cells, size);
  switch (shape) {
    case Shape::cell: return {{"cell", cells[0]}};
    case Shape::quadruple: return {{"cells", cells}, {"values", rule.more}};
    case Shape::clone: return {{"cells", cells}, {"cloneCells", cell_names(rule.more, size)}};
    case Shape::arrow:
      return {{"lines", Json::array({cell_names(rule.more, size)})}, {"cells", cells}};
    case Shape::line: return {{"lines", Json::array({cells})}};
    case Shape::diagonal:
    case Shape::outside: break;
    default: return {{"cells", cells}};
  }
  const Point step = variant::step_of(rule, size);
  const Point clue = variant::point_of(rule.cells[0], size) - step;
  Json entry = {{"cell", point_name(clue.row, clue.column)}};
  if (shape == Shape::diagonal) {
    entry["direction"] = std::string{step.row < 0 ? 'U' : 'D', step.column < 0 ? 'L' : 'R'};
    entry["cells"] = cells;
  }
  return entry;
}

void write_rule(const Rule& rule, int size, Json& root) {
  const variant::RuleType& type = variant::type_of(rule.kind);
  Json& node = root[type.shape == Shape::negative ? "negative" : std::string(type.name)];
  if (type.shape == Shape::flag) {
    node = true;
    return;
  }
  if (!node.is_array()) node = Json::array();
  node.push_back(type.shape == Shape::negative ? Json(type.name)
                                               : entry_of(rule, type.shape, size));
  if (!rule.value) return;
  const char* const letter = *rule.value == 10 ? "X" : "V";
  node.back()["value"] = rule.kind == Rule::Kind::xv ? letter : std::to_string(*rule.value);
}

// What another program than f-puzzles has saved beside the rules.
void write_words(const Setting& setting, Json& root) {
  std::string prose = setting.prose;
  if (!setting.drawings.empty()) {
    prose += (prose.empty() ? "" : "\n\n") + ("Missing from this copy: " + setting.drawings + '.');
  }
  if (!setting.title.empty()) root["title"] = setting.title;
  if (!setting.author.empty()) root["author"] = setting.author;
  if (!prose.empty()) root["ruleset"] = prose;
}

// A rule that has no key is only drawn.
Json json_of(const Record& record, Findings findings) {
  const Variant& puzzle = record.puzzle;
  const int size = puzzle.size;
  const Setting& setting = record.setting;
  Json root =
      setting.json.empty() ? bare_puzzle(puzzle) : parse_json(setting.json).value_or(Json());
  for (const Rule& rule : std::span(puzzle.rules).subspan(setting.json_rules)) {
    if (variant::has_fpuzzles_key(rule.kind)) write_rule(rule, size, root);
  }
  add_drawings(puzzle, root);
  if (setting.json.empty()) write_words(setting, root);
  if (!record.answer.empty() && setting.json.empty()) root["solution"] = record.answer;
  if (!findings.solution.empty())
    root["solution"] = Digits(findings.solution.begin(), findings.solution.end());
  for (int cell = 0; cell < size * size; ++cell) {
    Json& node = root["grid"][cell / size][cell % size];
    if (!findings.solution.empty()) node["value"] = findings.solution[cell];
    if (!findings.possible.empty() && variant::several(puzzle.candidates[cell])) {
      node["centerPencilMarks"] = digit_list(findings.possible[cell]);
    }
  }
  return root;
}

// SudokuPad drops a cell's list of digits, so it is shown as a rule.
Variant with_lists_as_rules(Variant puzzle) {
  for (int cell = 0; cell < std::ssize(puzzle.candidates); ++cell) {
    const variant::Mask digits = puzzle.candidates[cell];
    if (!variant::several(digits) || digits == variant::up_to(puzzle.size)) continue;
    puzzle.rules.push_back(
        {Rule::Kind::one_of, {cell}, {}, digit_list(digits).get<std::vector<int>>()});
  }
  return puzzle;
}

}  // namespace

std::string author_of(const Setting& setting) {
  if (setting.json.empty()) return setting.author;
  const Json root = parse_json(setting.json).value_or(Json());
  return std::string(string_of(member(root, "author")));
}

bool fits_fpuzzles(const Rule& rule, int size) {
  // There a lockout line has no value, and a little killer of 0 is no clue.
  if (rule.kind == Rule::Kind::lockout) return rule.value.value_or(size / 2) == size / 2;
  if (rule.kind == Rule::Kind::little_killer) return rule.value != 0;
  return variant::has_fpuzzles_key(rule.kind);
}

bool fits_fpuzzles(const Variant& puzzle) {
  return std::ranges::all_of(puzzle.rules,
                             [&](const Rule& rule) { return fits_fpuzzles(rule, puzzle.size); });
}

bool fits_words(const std::vector<Rule>& rules) {
  return std::ranges::all_of(rules, [](const Rule& rule) {
    return rule.kind != Rule::Kind::automaton && fits_words(rule.parts);
  });
}

std::string fpuzzles_of(const Record& record, Findings findings) {
  return written(json_of(record, findings));
}

std::string sudokupad_link_to(const Record& record, const Budget& budget) {
  Json root = json_of(record, {});
  const Variant shown = with_lists_as_rules(record.puzzle);
  add_drawings(shown, root);
  const std::string words = variant::rules_text(shown);
  const std::string prose(string_of(member(root, "ruleset")));
  if (!contains(prose, words)) root["ruleset"] = prose.empty() ? words : prose + "\n\n" + words;
  root.erase("solution");
  if (!record.setting.solution.empty()) {
    root["solution"] = record.setting.solution;
  } else if (const auto found = solve(record.puzzle, budget);
             found && found->verdict == Verdict::unique) {
    root["solution"] = found->digits;
  }
  const std::string data = replaced(lz_pack(written(root)), "/", "%2F");
  return "https://sudokupad.app/fpuzzles" + replaced(data, "+", "%2B");
}

std::string link_to(const Record& record, Findings findings) {
  if (!fits_fpuzzles(record.puzzle)) return iss_text_of(record.puzzle);
  return "https://www.f-puzzles.com/?load=" + lz_pack(fpuzzles_of(record, findings));
}

std::string line_of(const Record& record) {
  const Setting& setting = record.setting;
  const bool link_keeps_doubt =
      !setting.json.empty() || !setting.prose.empty() || !setting.drawings.empty();
  const bool cells_say_all =
      is_plain(record.puzzle) && (setting.passed_over.empty() || !link_keeps_doubt);
  return cells_say_all ? cells_of(record.puzzle) : link_to(record);
}

}  // namespace nonet::write

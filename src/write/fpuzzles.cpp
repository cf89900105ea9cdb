#include "write/fpuzzles.hpp"

#include <fmt/format.h>

#include <span>

#include "base/json.hpp"
#include "base/lz_string.hpp"
#include "grid/bits.hpp"
#include "variant/rules/rules.hpp"
#include "write/text/grid.hpp"

namespace nonet::write {
namespace {

using variant::Point;
using variant::Shape;

std::string point_name(Point point) {
  return fmt::format("R{}C{}", point.row + 1, point.column + 1);
}

Json cell_names(const std::vector<int>& cells, int size) {
  Json names = Json::array();
  for (const int cell : cells) names.push_back(point_name(variant::point_of(cell, size)));
  return names;
}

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
  Json entry = {{"cell", point_name(variant::point_of(rule.cells[0], size) - step)}};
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

}  // namespace

std::string fpuzzles_of(const Record& record, Findings findings) {
  const Variant& puzzle = record.puzzle;
  const int size = puzzle.size;
  const Setting& setting = record.setting;
  Json root =
      setting.json.empty() ? bare_puzzle(puzzle) : parse_json(setting.json).value_or(Json());
  for (const Rule& rule : std::span(puzzle.rules).subspan(setting.json_rules)) {
    write_rule(rule, size, root);
  }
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
  return written(root);
}

std::string link_to(const Record& record, Findings findings) {
  return "https://www.f-puzzles.com/?load=" + lz_pack(fpuzzles_of(record, findings));
}

std::string line_of(const Record& record) {
  const bool cells_say_all = is_plain(record.puzzle) &&
                             (record.setting.passed_over.empty() || record.setting.json.empty());
  return cells_say_all ? cells_of(record.puzzle) : link_to(record);
}

}  // namespace nonet::write

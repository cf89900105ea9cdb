#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <span>

#include "read/json/fpuzzles.hpp"
#include "grid/bits.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::formats {
namespace {

using Written = nlohmann::ordered_json;
using variant::Point;
using variant::Shape;

std::string point_name(Point point) {
  return fmt::format("R{}C{}", point.row + 1, point.column + 1);
}

Written cell_names(const std::vector<int>& cells, int size) {
  Written names = Written::array();
  for (const int cell : cells) names.push_back(point_name(variant::point_of(cell, size)));
  return names;
}

Written digit_list(variant::Mask digits) {
  Written list = Written::array();
  for (const int bit : bits_of(digits)) list.push_back(bit + 1);
  return list;
}

Written bare_puzzle(const Variant& puzzle) {
  const int size = puzzle.size;
  Written root = {{"size", size}, {"grid", Written::array()}};
  for (int cell = 0; cell < size * size; ++cell) {
    Written& node = root["grid"][cell / size][cell % size] = Written::object();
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
      node["region"] = region == Variant::kNoRegion ? Written() : Written(region);
    }
  }
  return root;
}

Written entry_of(const Rule& rule, Shape shape, int size) {
  const Written cells = cell_names(rule.cells, size);
  switch (shape) {
    case Shape::cell: return {{"cell", cells[0]}};
    case Shape::quadruple: return {{"cells", cells}, {"values", rule.more}};
    case Shape::clone: return {{"cells", cells}, {"cloneCells", cell_names(rule.more, size)}};
    case Shape::arrow:
      return {{"lines", Written::array({cell_names(rule.more, size)})}, {"cells", cells}};
    case Shape::line: return {{"lines", Written::array({cells})}};
    case Shape::diagonal:
    case Shape::outside: break;
    default: return {{"cells", cells}};
  }
  const Point step = variant::step_of(rule, size);
  Written entry = {{"cell", point_name(variant::point_of(rule.cells[0], size) - step)}};
  if (shape == Shape::diagonal) {
    entry["direction"] = std::string{step.row < 0 ? 'U' : 'D', step.column < 0 ? 'L' : 'R'};
    entry["cells"] = cells;
  }
  return entry;
}

void write_rule(const Rule& rule, int size, Written& root) {
  const variant::RuleType& type = variant::type_of(rule.kind);
  Written& node = root[type.shape == Shape::negative ? "negative" : std::string(type.name)];
  if (type.shape == Shape::flag) {
    node = true;
    return;
  }
  if (!node.is_array()) node = Written::array();
  node.push_back(type.shape == Shape::negative ? Written(type.name)
                                               : entry_of(rule, type.shape, size));
  if (!rule.value) return;
  const char* const letter = *rule.value == 10 ? "X" : "V";
  node.back()["value"] = rule.kind == Rule::Kind::xv ? letter : std::to_string(*rule.value);
}

}  // namespace

std::string write_fpuzzles(const Posed& posed, Findings findings) {
  const Variant& puzzle = posed.puzzle;
  const int size = puzzle.size;
  Written root =
      posed.json.empty() ? bare_puzzle(puzzle) : Written::parse(posed.json, nullptr, false);
  for (const Rule& rule : std::span(puzzle.rules).subspan(posed.json_rules)) {
    write_rule(rule, size, root);
  }
  if (!posed.answer.empty() && posed.json.empty()) root["solution"] = posed.answer;
  if (findings.solution != nullptr) root["solution"] = *findings.solution;
  for (int cell = 0; cell < size * size; ++cell) {
    Written& node = root["grid"][cell / size][cell % size];
    if (findings.solution != nullptr) node["value"] = (*findings.solution)[cell];
    if (findings.possible != nullptr && variant::several(puzzle.candidates[cell])) {
      node["centerPencilMarks"] = digit_list((*findings.possible)[cell]);
    }
  }
  return root.dump(-1, ' ', false, Written::error_handler_t::replace);
}

}  // namespace nonet::formats

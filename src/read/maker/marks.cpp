// The constraints of Sudoku Maker for the whole grid, for cells and cages, and outside the grid.
#include <algorithm>
#include <map>

#include "read/formats/common/setters.hpp"
#include "read/maker/reading.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read::maker {
namespace {

using variant::Cells;
using variant::Point;
using enum Rule::Kind;

std::optional<Rule::Kind> kind_of_marks(int type) {
  static const std::map<int, Rule::Kind> kinds = {
      {10, falling_diagonal}, {11, rising_diagonal}, {12, antiking},       {13, antiknight},
      {14, disjoint_groups},  {16, group_squares},   {100, even},          {101, odd},
      {102, maximum},         {103, minimum},        {301, killer_cage},   {302, same_values},
      {303, quadruple},       {304, look_and_say},   {305, extra_region},  {306, counting_circles},
      {500, little_killer},   {501, sandwich},       {502, x_sum},         {503, skyscraper},
      {504, numbered_room},   {600, row_indexer},    {601, column_indexer}};
  const auto found = kinds.find(type);
  return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

void read_cage(Rule::Kind kind, const Json& cage, Reading& reading) {
  Rule rule = {kind, reading.cells(member(cage, "cells"))};
  const Json& value = member(cage, "value");
  if (rule.cells.empty()) return;
  if (kind == look_and_say) {
    if (is_unset(value)) return;
    rule.more = said_numbers(text_of(value));
  } else if (!is_unset(value) && reading.number(value) != 0) {
    rule.value = reading.number(value);
  }
  reading.add(std::move(rule));
}

void read_equal_cells(const Cells& cells, Reading& reading) {
  if (cells.size() == 2) reading.add({clone, {cells[0]}, {}, {cells[1]}});
  if (cells.size() > 2) reading.add({same_values, cells, static_cast<int>(cells.size())});
}

void read_quadruple(const Json& clue, Reading& reading) {
  const int size = reading.puzzle.size;
  const Point corner = variant::point_of(reading.number(member(clue, "corner")), size + 1);
  Rule rule = {quadruple, square_from(corner - Point{1, 1}, size)};
  if (rule.cells.empty()) return reading.fail("has a corner that four cells do not share");
  for (const Json& digit : reading.list(member(clue, "digits"))) {
    rule.more.push_back(reading.number(digit));
  }
  if (!rule.more.empty()) reading.add(std::move(rule));
}

void read_outside_clue(Rule::Kind kind, const Json& clue, Reading& reading) {
  const int size = reading.puzzle.size;
  const Json& value = member(clue, "value");
  const Json& diagonal = member(clue, "diagonal");
  if (is_unset(value)) return;
  const Point at =
      variant::point_of(reading.number(member(clue, "outerCell")), size + 2) - Point{1, 1};
  std::vector<Point> steps = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
  if (kind == little_killer) {
    if (diagonal != 1 && diagonal != -1) return reading.fail("needs a diagonal of 1 or -1");
    steps =
        diagonal == 1 ? std::vector<Point>{{-1, 1}, {1, -1}} : std::vector<Point>{{1, 1}, {-1, -1}};
  } else if (!is_unset(diagonal) && diagonal != 0) {
    return reading.fail("has a clue along a diagonal, which only a little killer may have");
  }
  const auto step = std::ranges::find_if(
      steps, [&](Point one) { return variant::cell_at(at + one, size).has_value(); });
  if (step == steps.end() || variant::cell_at(at, size)) {
    return reading.fail("has a clue that does not look into the grid from its edge");
  }
  reading.add({kind, variant::ray(at + *step, *step, size), reading.number(value)});
}

void read_grid_rule(Rule::Kind kind, const Json& constraint, Reading& reading) {
  const Rule rule = {kind, {}, {}, groups_in(constraint, reading)};
  if (kind == disjoint_groups && std::ranges::max(reading.puzzle.regions) == Variant::kNoRegion) {
    return reading.fail("needs regions");
  }
  if (kind != group_squares || !rule.more.empty()) reading.add(rule);
}

}  // namespace

bool read_marks(const Json& constraint, Reading& reading) {
  const std::optional<Rule::Kind> found = kind_of_marks(reading.type);
  if (!found) return false;
  const Rule::Kind kind = *found;
  const variant::Shape shape = variant::type_of(kind).shape;
  const auto each = [&](const char* key) { return reading.list(member(constraint, key)); };
  if (shape == variant::Shape::flag) {
    read_grid_rule(kind, constraint, reading);
  } else if (shape == variant::Shape::cell) {
    for (const Json& cell : each("cells")) reading.add({kind, {reading.cell(cell)}});
  } else if (shape >= variant::Shape::diagonal) {
    for (const Json& clue : each("clues")) read_outside_clue(kind, clue, reading);
  } else if (kind == killer_cage || kind == look_and_say) {
    for (const Json& cage : each("cages")) read_cage(kind, cage, reading);
  } else if (kind == same_values) {
    for (const Json& group : each("groups")) read_equal_cells(reading.cells(group), reading);
  } else if (kind == quadruple) {
    for (const Json& clue : each("clues")) read_quadruple(clue, reading);
  } else if (!each("cells").empty()) {
    reading.add({kind, reading.cells(member(constraint, "cells"))});
  }
  return true;
}

}  // namespace nonet::read::maker

#include "variant/geometry.hpp"

#include <algorithm>

namespace nonet::variant {

bool has_usual_boxes(const Variant& puzzle) {
  // The regions may be numbered in any order.
  const int rows = box_rows(puzzle.size);
  const int columns = puzzle.size / rows;
  for (int row = 0; row < puzzle.size; ++row) {
    const int* const regions = &puzzle.regions[row * puzzle.size];
    const int* const top = &puzzle.regions[row / rows * rows * puzzle.size];
    for (int left = 0; left < puzzle.size; left += columns) {
      if (top[left] == Variant::kNoRegion) return false;
      if (std::count(regions + left, regions + left + columns, top[left]) != columns) return false;
    }
  }
  return true;
}

Marks marks_of(const Variant::Candidates& candidates) {
  Marks marks;
  std::ranges::transform(candidates, marks.cells.begin(), DigitSet::from_bits);
  return marks;
}

std::optional<Marks> as_classic(const Variant& puzzle) {
  if (puzzle.size != 9 || !puzzle.rules.empty() || !has_usual_boxes(puzzle)) return std::nullopt;
  return marks_of(puzzle.candidates);
}

bool has_rule_on_values(const Variant& puzzle) {
  return std::ranges::any_of(puzzle.rules, [](const Rule& rule) {
    return rule.kind > Rule::Kind::disjoint_groups && rule.kind != Rule::Kind::extra_region;
  });
}

Variant filled(Variant puzzle, const Variant::Digits& digits) {
  for (int cell = 0; cell < std::ssize(digits); ++cell) {
    if (digits[cell] != 0) puzzle.give(cell, digits[cell]);
  }
  return puzzle;
}

std::string name_of(int cell, int size) {
  return 'r' + std::to_string(cell / size + 1) + 'c' + std::to_string(cell % size + 1);
}

Cells ray(Point first, Point step, int size) {
  Cells cells;
  cells.reserve(size);
  for (Point at = first; cell_at(at, size); at = at + step) cells.push_back(*cell_at(at, size));
  return cells;
}

Point step_of(const Rule& clue, int size) {
  const Point first = point_of(clue.cells[0], size);
  if (clue.cells.size() > 1) return point_of(clue.cells[1], size) - first;
  return {first.row == 0 ? 1 : -1, first.column == 0 ? -1 : 1};  // Across a corner.
}

Cells neighbours(int cell, int size) {
  Cells cells;
  for (const Point step : {Point{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
    if (const auto next = cell_at(point_of(cell, size) + step, size)) cells.push_back(*next);
  }
  return cells;
}

std::vector<std::pair<int, int>> pairs_apart(const std::vector<Point>& steps, int size) {
  std::vector<std::pair<int, int>> pairs;
  for (int cell = 0; cell < size * size; ++cell) {
    for (const Point step : steps) {
      const auto other = cell_at(point_of(cell, size) + step, size);
      if (other) pairs.emplace_back(cell, *other);
    }
  }
  return pairs;
}

std::vector<Cells> regions_of(const Variant& puzzle) {
  std::vector<Cells> regions(puzzle.size);
  for (Cells& region : regions) region.reserve(puzzle.size);
  for (int cell = 0; cell < std::ssize(puzzle.regions); ++cell) {
    if (puzzle.regions[cell] != Variant::kNoRegion) regions[puzzle.regions[cell]].push_back(cell);
  }
  return regions;
}

std::vector<Cells> houses_of(const Variant& puzzle) {
  const int size = puzzle.size;
  std::vector<Cells> houses;
  houses.reserve(3 * size);
  for (int row = 0; row < size; ++row) houses.push_back(ray({row, 0}, {0, 1}, size));
  for (int column = 0; column < size; ++column) houses.push_back(ray({0, column}, {1, 0}, size));
  for (Cells& region : regions_of(puzzle)) {
    if (!region.empty()) houses.push_back(std::move(region));
  }
  return houses;
}

Cells each_once(Cells cells) {
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace nonet::variant

// The cells of a square grid of any size.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet::variant {

using Cells = std::vector<int>;

// A place on the grid or just outside it, from 0; or a step between places.
struct Point {
  int row = 0;
  int column = 0;

  friend constexpr Point operator+(Point a, Point b) {
    return {a.row + b.row, a.column + b.column};
  }
  friend constexpr Point operator-(Point a, Point b) {
    return {a.row - b.row, a.column - b.column};
  }
  friend constexpr bool operator==(Point, Point) = default;
};

constexpr Point point_of(int cell, int size) { return {cell / size, cell % size}; }

constexpr std::optional<int> cell_at(Point point, int size) {
  if (point.row < 0 || point.row >= size || point.column < 0 || point.column >= size) return {};
  return point.row * size + point.column;
}

// How many rows the usual box has.
constexpr int box_rows(int size) {
  int rows = 1;
  for (int tried = 2; tried * tried <= size; ++tried) {
    if (size % tried == 0) rows = tried;
  }
  return rows;
}

constexpr int usual_box(int cell, int size) {
  const int rows = box_rows(size);
  return cell / size / rows * rows + cell % size / (size / rows);
}

bool has_usual_boxes(const Variant& puzzle);

// There must be 81.
Marks marks_of(const Variant::Candidates& candidates);

// The same puzzle for the classic engines, if it is a 9x9 with boxes and no rules.
std::optional<Marks> as_classic(const Variant& puzzle);

// Whether some rule says more than that digits differ.
bool has_rule_on_values(const Variant& puzzle);

// The puzzle with each of the digits that is not blank as a given.
Variant filled(Variant puzzle, const Variant::Digits& digits);

// "r1c2".
std::string name_of(int cell, int size);

// The cells from `first` to the edge.
Cells ray(Point first, Point step, int size);

// The step along the cells of a clue outside the grid.
Point step_of(const Rule& clue, int size);

// The cells that share an edge with a cell.
Cells neighbours(int cell, int size);

// Every two cells that are one of the `steps` apart.
std::vector<std::pair<int, int>> pairs_apart(const std::vector<Point>& steps, int size);
inline std::vector<std::pair<int, int>> adjacent_pairs(int size) {
  return pairs_apart({{0, 1}, {1, 0}}, size);
}

// The cells of each region in reading order. One that is not in use has none.
std::vector<Cells> regions_of(const Variant& puzzle);

// The rows, the columns, and the regions that are in use.
std::vector<Cells> houses_of(const Variant& puzzle);

// In reading order, and none twice.
Cells each_once(Cells cells);

}  // namespace nonet::variant

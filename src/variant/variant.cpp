// Making a puzzle, and seeing that it is well formed.
#include <nonet/variant.hpp>

#include <algorithm>
#include <cstdlib>

#include "variant/geometry.hpp"
#include "variant/mask.hpp"
#include "variant/rules/rules.hpp"

namespace nonet {
namespace variant {
namespace {

// With these, the work of setting up a search is bounded, and no sum overflows.
constexpr std::size_t kMostCellsInRules = 20'000;
constexpr int kLargestValue = 1'000'000;
constexpr std::size_t kLongestPill = 4;

bool looks_across(const Rule& clue, bool slanted, int size) {
  const Point step = step_of(clue, size);
  const Point first = point_of(clue.cells[0], size);
  const int rows = std::abs(step.row);
  const int columns = std::abs(step.column);
  return std::max(rows, columns) == 1 && (rows == columns) == slanted &&
         !cell_at(first - step, size) && clue.cells == ray(first, step, size);
}

std::string arrow_fault(const Rule& arrow, int size) {
  if (arrow.more.size() < 2 || std::ranges::count(arrow.cells, arrow.more[0]) == 0) {
    return "needs a line that starts in its bulb and leaves it";
  }
  if (arrow.cells.size() > kLongestPill) return "has a pill of more than 4 cells";
  return arrow.cells.size() > 1 && size > 9 ? "has a pill, which needs digits below 10" : "";
}

std::string shape_fault(const Rule& rule, Shape shape, int size) {
  const auto unless = [](bool holds, const char* fault) { return holds ? "" : fault; };
  const auto is_digit = [&](int digit) { return digit >= 1 && digit <= size; };
  if (shape == Shape::flag || shape == Shape::negative) {
    return unless(rule.cells.empty(), "takes no cells");
  }
  if (rule.cells.empty()) return "has no cells";
  switch (shape) {
    case Shape::cell: return unless(rule.cells.size() == 1, "needs one cell");
    case Shape::pair:
      return unless(rule.cells.size() == 2 && rule.cells[0] != rule.cells[1], "needs two cells");
    case Shape::quadruple:
      return unless(std::ranges::all_of(rule.more, is_digit), "has a digit that the grid has not");
    case Shape::clone: return unless(rule.cells.size() == rule.more.size(), "differs in length");
    case Shape::arrow: return arrow_fault(rule, size);
    case Shape::diagonal:
      return unless(looks_across(rule, true, size), "needs a diagonal from edge to edge");
    case Shape::outside: return unless(looks_across(rule, false, size), "needs a row or a column");
    default: return {};
  }
}

std::string rule_fault(const Rule& rule, const Variant& puzzle) {
  const RuleType& type = type_of(rule.kind);
  const auto outside = [&](int cell) { return cell < 0 || cell >= puzzle.size * puzzle.size; };
  const bool more_cells = type.shape == Shape::clone || type.shape == Shape::arrow;
  if (std::ranges::any_of(rule.cells, outside) ||
      (more_cells && std::ranges::any_of(rule.more, outside))) {
    return "has a cell outside the grid";
  }
  if (!more_cells && type.shape != Shape::quadruple && !rule.more.empty()) return "takes no more";
  if (!rule.value && type.value == Valued::always) return "needs a value";
  if (rule.value && type.value == Valued::never) return "takes no value";
  if (rule.value && (*rule.value < 0 || *rule.value > kLargestValue)) {
    return "has a value outside 0 to " + std::to_string(kLargestValue);
  }
  const auto in_no_region = [&](int cell) { return puzzle.regions[cell] == Variant::kNoRegion; };
  if (rule.kind == Rule::Kind::box_indexer && std::ranges::any_of(rule.cells, in_no_region)) {
    return "has a cell that is in no region";
  }
  return shape_fault(rule, type.shape, puzzle.size);
}

std::optional<std::string> why_regions_invalid(const Variant& puzzle) {
  std::vector<int> sizes(puzzle.size);
  for (int cell = 0; cell < std::ssize(puzzle.regions); ++cell) {
    const int region = puzzle.regions[cell];
    if (region == Variant::kNoRegion) continue;
    if (region < 0 || region >= puzzle.size) {
      return name_of(cell, puzzle.size) + " is in region " + std::to_string(region) +
             ", but regions go from 0 to " + std::to_string(puzzle.size - 1);
    }
    ++sizes[region];
  }
  for (int cell = 0; cell < std::ssize(puzzle.regions); ++cell) {
    const int region = puzzle.regions[cell];
    if (region == Variant::kNoRegion || sizes[region] == puzzle.size) continue;
    return "the region of " + name_of(cell, puzzle.size) + " has " + std::to_string(sizes[region]) +
           " cells, not " + std::to_string(puzzle.size);
  }
  return std::nullopt;
}

}  // namespace
}  // namespace variant

Variant::Variant(int side) : size(side) {
  if (side < 1 || side > kLargest) return;
  candidates.assign(side * side, variant::up_to(side));
  regions.reserve(candidates.size());
  const int rows = variant::box_rows(side);
  for (int row = 0; row < side; ++row) {
    for (int box = 0; box < rows; ++box) {
      regions.insert(regions.end(), side / rows, row / rows * rows + box);
    }
  }
}

Variant::Variant(const Marks& classic) : Variant(9) {
  std::ranges::transform(classic.cells, candidates.begin(), &DigitSet::bits);
}

void Variant::give(int cell, int digit) {
  candidates[cell] = digit >= 1 && digit <= size ? variant::only(digit) : 0;
}

Variant::Digits Variant::givens() const {
  Digits digits(candidates.size());
  std::ranges::transform(candidates, digits.begin(), [](variant::Mask mask) {
    const variant::Mask single = variant::several(mask) ? 0 : mask;
    return static_cast<std::uint8_t>(variant::highest(2 * single + 1) -
                                     1);  // With no branch for 0.
  });
  return digits;
}

std::optional<std::string> why_invalid(const Variant& puzzle) {
  const int size = puzzle.size;
  if (size < 1 || size > Variant::kLargest) {
    return "the size is " + std::to_string(size) + ", and must be from 1 to 25";
  }
  if (std::ssize(puzzle.regions) != size * size || std::ssize(puzzle.candidates) != size * size) {
    return "the regions and the candidates must have an entry for each cell";
  }
  if (std::ranges::max(puzzle.candidates) > variant::up_to(size)) {
    return "a candidate is greater than the size";
  }
  if (auto why = variant::why_regions_invalid(puzzle)) return why;
  std::size_t cells = 0;
  for (const Rule& rule : puzzle.rules) {
    if (static_cast<std::size_t>(rule.kind) >= variant::kRuleTypes.size()) return "an unknown rule";
    cells += rule.cells.empty() ? puzzle.regions.size() : rule.cells.size() + rule.more.size();
    if (cells > variant::kMostCellsInRules) return "the rules name more than 20,000 cells";
    const std::string fault = variant::rule_fault(rule, puzzle);
    if (!fault.empty()) return variant::describe(rule, size) + ' ' + fault;
  }
  return std::nullopt;
}

}  // namespace nonet

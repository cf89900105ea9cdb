// Making a puzzle, and seeing that it is well formed.
#include <nonet/variant.hpp>

#include <algorithm>

#include "variant/geometry.hpp"
#include "variant/mask.hpp"
#include "variant/rules/faults.hpp"

namespace nonet {
namespace variant {
namespace {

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
  return variant::why_rules_invalid(puzzle);
}

}  // namespace nonet

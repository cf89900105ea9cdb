// Cells that all differ hold a set of digits. These narrow a copy of their candidates, so that a
// rule can also ask what would follow from a case.
#pragma once

#include <optional>
#include <span>

#include "variant/mask.hpp"

namespace nonet::variant {

// Each returns digits that the cells are then sure to hold, or nothing if they cannot comply.

// The cells hold a run of consecutive digits, up to `size`.
std::optional<Mask> narrow_to_run(std::span<Mask> cells, int size);

// The cells add up to `total`.
std::optional<Mask> narrow_to_total(std::span<Mask> cells, int total);

}  // namespace nonet::variant

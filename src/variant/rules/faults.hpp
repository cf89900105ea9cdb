// Whether rules are well formed, and within the limits.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include <nonet/variant.hpp>

namespace nonet::variant {

// With these, the work of setting up a search is bounded, and no sum overflows.
inline constexpr std::size_t kMostCellsInRules = 20'000;
inline constexpr std::size_t kMostParts = 2'000;
inline constexpr int kDeepestParts = 16;
inline constexpr int kMostStates = 4096;
inline constexpr std::size_t kMostMovesOnLines = 4'000'000;  // Each move counts once for each cell.

// The size, the regions and the candidates must be valid.
std::optional<std::string> why_rules_invalid(const Variant& puzzle);

}  // namespace nonet::variant

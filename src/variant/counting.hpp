// Counting a 9x9 whose rules leave most cells alone. Once the cells under rules are settled, the
// rest is a classic puzzle, and the classic engine counts that some twenty times as fast.
#pragma once

#include <cstdint>
#include <optional>

#include "variant/solver.hpp"

namespace nonet::variant {

// The cells under rules, if the puzzle is valid and suits that.
std::optional<Cells> few_ruled_cells(const Variant& puzzle);

// As `count` does. It means nothing if the purse ends up empty.
Count count_around(const Cells& ruled, const Variant& puzzle, std::uint64_t limit, Purse& purse);

}  // namespace nonet::variant

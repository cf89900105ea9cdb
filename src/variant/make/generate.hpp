// The steps in making a puzzle of any size and rules.
#pragma once

#include "grid/random.hpp"
#include "variant/mask.hpp"

namespace nonet::variant {

// It is false, too, if a proof would take long.
using IsUnique = std::function<bool(const Variant&)>;

// Trades cells between regions, which stay in one piece. With a `solution` it stays one.
void shuffle_regions(Variant& puzzle, const Digits* solution, Random& random);

// Covers the grid in cages, as large as will still leave `solution` the only one.
void add_cages(Variant& puzzle, const Digits& solution, Random& random, const IsUnique& is_unique);

}  // namespace nonet::variant

// A search by whole digits, for small grids whose only rules are that cells differ or are linked.
#pragma once

#include "variant/engine/search.hpp"

namespace nonet::variant {

bool suits_overlays(const Model& model);

// Visits every solution within `candidates` once, and returns false if it was ended early. On a
// grid so loose that a digit has too many overlays, it returns false before it has visited any.
bool search_by_overlays(const Model& model, const Candidates& candidates, const Visit& visit,
                        const Spend& spend);

}  // namespace nonet::variant

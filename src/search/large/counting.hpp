// Proofs by counting, such as that five digits cannot share four cells. Learning is slow at those.
#pragma once

#include <span>
#include <vector>

namespace nonet::search {

// Whether not even fractions of variables can make up exactly one in each group. Of the groups, the
// first `cells` hold every variable once. A false result proves nothing.
bool fails_by_counting(std::span<const std::vector<int>> groups, int cells, int variables,
                       int rounds);

}  // namespace nonet::search

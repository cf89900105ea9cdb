// Give each group a price, and let a variable cost the sum of its groups' prices. A solution takes
// one variable of each group, so it costs the sum of all prices. It also takes one variable of each
// cell, so it costs at most the sum of the cells' dearest. Prices that break this bound are a
// proof.
//
// They are found by scaling each group's fractions to a sum of one, in turn (Sinkhorn's method). If
// that cannot settle, the logarithms of the scales drift towards such prices.
#include "search/large/counting.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace nonet::search {
namespace {

// In whole numbers, so that the proof is exact.
bool proves_failure(std::span<const std::vector<int>> groups, int cells, int variables,
                    std::span<const double> scales) {
  std::vector<std::int64_t> costs(variables);
  std::int64_t room = 0;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const std::int64_t price = std::llround(std::log(scales[group]) * 1e6);
    for (const int variable : groups[group]) costs[variable] += price;
    room -= price;
  }
  for (const std::vector<int>& cell : groups.first(cells)) {
    room += costs[std::ranges::max(cell, {}, [&](int variable) { return costs[variable]; })];
  }
  return room < 0;
}

}  // namespace

bool fails_by_counting(std::span<const std::vector<int>> groups, int cells, int variables,
                       int rounds) {
  constexpr int kRoundsAtOnce = 16;
  constexpr double kLeastFraction = 1e-12;  // Keeps the scales of so many rounds within a double.
  std::vector<double> fractions(variables, 1);
  std::vector<double> scales(groups.size(), 1);
  for (int round = 1; round <= rounds; ++round) {
    for (std::size_t group = 0; group < groups.size(); ++group) {
      double sum = 0;
      for (const int variable : groups[group]) sum += fractions[variable];
      const double scale = 1 / sum;
      for (const int variable : groups[group]) {
        fractions[variable] = std::max(fractions[variable] * scale, kLeastFraction);
      }
      scales[group] *= scale;
    }
    if (round % kRoundsAtOnce != 0) continue;
    if (proves_failure(groups, cells, variables, scales)) return true;
    std::ranges::fill(scales, 1);
  }
  return false;
}

}  // namespace nonet::search

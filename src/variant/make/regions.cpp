#include <algorithm>

#include "variant/geometry.hpp"
#include "variant/make/generate.hpp"

namespace nonet::variant {
namespace {

bool is_one_piece(const Variant& puzzle, int start) {
  Cells reached = {start};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    for (const int next : neighbours(reached[i], puzzle.size)) {
      const bool joins = puzzle.regions[next] == puzzle.regions[start];
      if (joins && std::ranges::count(reached, next) == 0) reached.push_back(next);
    }
  }
  return std::ssize(reached) == puzzle.size;
}

}  // namespace

void shuffle_regions(Variant& puzzle, const Digits* solution, Random& random) {
  constexpr int kTriesForEachCell = 20;
  const int size = puzzle.size;
  std::vector<int>& regions = puzzle.regions;
  for (int tries = kTriesForEachCell * size * size; tries > 0; --tries) {
    const int a = random.below(size * size);
    const Cells around = neighbours(a, size);
    if (around.empty()) return;
    const int other = regions[around[random.below(static_cast<int>(around.size()))]];
    if (other == regions[a]) continue;
    Cells partners;
    for (int b = 0; b < size * size; ++b) {
      if (regions[b] == other && (solution == nullptr || (*solution)[b] == (*solution)[a])) {
        partners.push_back(b);
      }
    }
    const int b = partners[random.below(static_cast<int>(partners.size()))];
    std::swap(regions[a], regions[b]);
    if (!is_one_piece(puzzle, a) || !is_one_piece(puzzle, b)) std::swap(regions[a], regions[b]);
  }
}

}  // namespace nonet::variant

// Each cell starts as a cage of its own, which is as good as a given. Then cages are joined.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "variant/make/generate.hpp"

namespace nonet::variant {
namespace {

using Neighbours = std::pair<int, int>;

// Cages as the sides at which cells are joined. What is done to a cell is done to its images, so
// the cages are always symmetric, and each is in one piece.
class Cages {
 public:
  Cages(const Cutting& cutting, int size)
      : cutting_(&cutting), size_(size), joined_(cutting.solution.size()) {}

  [[nodiscard]] Cells cage_of(int cell) const {
    Cells cage = {cell};
    for (std::size_t i = 0; i < cage.size(); ++i) {
      for (const auto& [side, step] : sides()) {
        const int next = cage[i] + step;
        if ((joined_[cage[i]] & side) != 0 && std::ranges::count(cage, next) == 0) {
          cage.push_back(next);
        }
      }
    }
    return cage;
  }

  [[nodiscard]] bool is_lone(int cell) const { return joined_[cell] == 0; }
  [[nodiscard]] int lone_cells() const { return static_cast<int>(std::ranges::count(joined_, 0)); }

  // Joins two cages, unless a digit would repeat or there would be more than `largest` cells.
  bool join(Neighbours pair, int largest) {
    if (std::ranges::count(cage_of(pair.first), pair.second) > 0) return false;
    set(pair, true);
    const Cells cage = cage_of(pair.first);
    const bool is_good = std::ssize(cage) <= largest && has_no_repeat(cage);
    if (!is_good) set(pair, false);
    return is_good;
  }

  // Takes `pair.second` out of its cage for the lone `pair.first`, unless more cells are then lone.
  bool steal(Neighbours pair, int largest) {
    Cages changed = *this;
    for (const int next : neighbours(pair.second, size_)) changed.set({pair.second, next}, false);
    if (!changed.join(pair, largest) || changed.lone_cells() > lone_cells()) return false;
    *this = std::move(changed);
    return true;
  }

  [[nodiscard]] Variant drawn_on(Variant puzzle) const {
    for (int cell = 0; cell < size_ * size_; ++cell) {
      Cells cage = cage_of(cell);
      if (cell != std::ranges::min(cage)) continue;
      int total = 0;
      for (const int member : cage) total += cutting_->solution[member];
      puzzle.rules.push_back({Rule::Kind::killer_cage, each_once(std::move(cage)), total});
    }
    return puzzle;
  }

 private:
  // A bit of `joined_` for each side, and the step to the cell that lies there.
  [[nodiscard]] std::array<std::pair<int, int>, 4> sides() const {
    return {{{1, -size_}, {2, -1}, {4, 1}, {8, size_}}};
  }

  [[nodiscard]] int image(int cell) const { return image_of(cell, cutting_->symmetry, size_); }

  void set(Neighbours first, bool joined) {
    Neighbours pair = first;
    do {
      for (const auto& [from, to] : {pair, Neighbours(pair.second, pair.first)}) {
        for (const auto& [side, step] : sides()) {
          if (from + step != to) continue;
          joined_[from] = joined ? joined_[from] | side : joined_[from] & ~side;
        }
      }
      pair = {image(pair.first), image(pair.second)};
    } while (pair != first);
  }

  // In the cage or in any of its images.
  [[nodiscard]] bool has_no_repeat(const Cells& first) const {
    Cells cage = first;
    do {
      Mask digits = 0;
      for (int& cell : cage) {
        digits |= only(cutting_->solution[cell]);
        cell = image(cell);
      }
      if (count_of(digits) != std::ssize(cage)) return false;
    } while (cage != first);
    return true;
  }

  const Cutting* cutting_;
  int size_;
  std::vector<int> joined_;
};

// Two digits whose sum is far from the usual one can be few others, so such pairs come first.
void favour_telling_sums(std::vector<Neighbours>& pairs, const Digits& solution, int size) {
  std::ranges::stable_sort(pairs, std::ranges::greater(), [&](Neighbours pair) {
    return std::abs(solution[pair.first] + solution[pair.second] - size - 1) / 2;
  });
}

}  // namespace

int add_cages(Variant& puzzle, bool gentle, const Cutting& cutting) {
  constexpr int kRoundsOfStealing = 4;
  const int largest = std::min(gentle ? 3 : 5, puzzle.size);
  std::vector<Neighbours> pairs = adjacent_pairs(puzzle.size);
  cutting.random.shuffle(pairs);
  // On a large grid, only such sums keep the proofs short.
  if (gentle || puzzle.size > 9) favour_telling_sums(pairs, cutting.solution, puzzle.size);

  Cages cages(cutting, puzzle.size);
  // Joining cages makes nothing easier.
  if (Variant lone = cages.drawn_on(puzzle); !cutting.is_fit(lone, std::nullopt)) {
    puzzle = std::move(lone);
    return cages.lone_cells();
  }
  const auto try_pairs = [&](std::size_t count, const auto& move) {
    loosen(
        cages, count, [&](Cages& draft, std::size_t i) { return move(draft, pairs[i]); },
        [&](const Cages& draft) { return cutting.is_fit(draft.drawn_on(puzzle), std::nullopt); });
  };
  const auto adopt = [&](Cages& draft, Neighbours pair) {
    return (draft.is_lone(pair.first) || draft.is_lone(pair.second)) && draft.join(pair, largest);
  };
  const auto rescue = [&](Cages& draft, Neighbours pair) {
    if (!draft.is_lone(pair.first)) std::swap(pair.first, pair.second);
    if (!draft.is_lone(pair.first)) return false;
    return cutting.random.below(2) == 0 ? draft.join(pair, largest) : draft.steal(pair, largest);
  };
  // Lone cells go first, while it is easiest to be rid of them.
  try_pairs(pairs.size(), adopt);
  for (int round = 0; round < kRoundsOfStealing; ++round) {
    if (cages.lone_cells() <= few_lone_cells(puzzle.size) / 2) break;
    cutting.random.shuffle(pairs);
    try_pairs(pairs.size(), rescue);
  }
  if (!gentle) {
    cutting.random.shuffle(pairs);
    try_pairs(pairs.size() / 4,
              [&](Cages& draft, Neighbours pair) { return draft.join(pair, largest); });
  }
  puzzle = cages.drawn_on(puzzle);
  return cages.lone_cells();
}

}  // namespace nonet::variant

// A rung is made in three steps: move givens about until the search tree is large enough, add
// givens until it is only a little too large, and relabel the digits to set the cost finely.
#include "teach/judge/ladder.hpp"

#include <algorithm>

#include "teach/judge/cost.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

constexpr int kRoughDives = 100;
constexpr int kFineDives = 20'000;
constexpr int kClimbingSteps = 200;
constexpr int kRelabellingSteps = 2000;

// A puzzle with one solution, and the rough size of its search tree.
class Draft {
 public:
  explicit Draft(Random& random)
      : random_(random), solution_(full_grid(random)), puzzle_(solution_) {}

  // Hill climbing: put a few givens back, dig again, and keep the result if it is worse.
  void grow_to(std::uint64_t size) {
    for (int step = 0; step < kClimbingSteps && size_ < size; ++step) {
      Grid denser = puzzle_;
      for (int i = 0; i < 5; ++i) denser = with_given(denser, random_.below(kCells));
      adopt_if_larger(dig(denser, cells_top_first(), is_unique), size_);
    }
  }

  // Adds givens until the size is at most `most`, passing over those that take it down to `least`.
  void trim_to(std::uint64_t least, std::uint64_t most) {
    for (const int cell : shuffled_cells(random_)) {
      if (size_ > most && puzzle_[cell] == 0) adopt_if_larger(with_given(puzzle_, cell), least);
    }
  }

  [[nodiscard]] std::uint64_t size() const { return size_; }

  // The relabelling that comes closest to `calls` without going beyond.
  Rung finish(std::uint64_t calls) {
    const bool estimated = calls > kMostCountedCalls;
    const Cost cost = estimated ? estimate_cost(puzzle_, solution_, kFineDives, random_)
                                : measure_cost(puzzle_, solution_);
    size_ = cost.whole_tree();
    const auto merit = [&](const Labels& labels) {
      return cost.calls(labels) <= calls ? cost.calls(labels) : 0;
    };
    Labels best = kSameLabels;
    for (int step = 0; step < kRelabellingSteps; ++step) {
      Labels labels = best;
      for (int swaps = 1 + step % 3; swaps > 0; --swaps) {
        const int digit = 1 + random_.below(9);
        std::swap(labels[digit], labels[1 + random_.below(9)]);
      }
      if (merit(labels) >= merit(best)) best = labels;
    }
    return {relabelled(puzzle_, best), cost.calls(best), estimated};
  }

 private:
  [[nodiscard]] Grid with_given(const Grid& puzzle, int cell) const {
    return with_digit(puzzle, cell, solution_[cell]);
  }

  // Blanks at the top hurt most, because a wrong digit there is found out last.
  std::vector<int> cells_top_first() {
    std::array<int, kCells> turn{};
    for (int cell = 0; cell < kCells; ++cell) turn[cell] = cell + random_.below(kCells / 3);
    std::vector<int> cells = shuffled_cells(random_);
    std::ranges::stable_sort(cells, {}, [&](int cell) { return turn[cell]; });
    return cells;
  }

  void adopt_if_larger(const Grid& puzzle, std::uint64_t than) {
    if (puzzle == puzzle_) return;
    const auto estimate = [&](int dives) {
      return estimate_cost(puzzle, solution_, dives, random_).whole_tree();
    };
    if (estimate(kRoughDives) <= than) return;
    // A second, better estimate keeps one lucky dive from ending the climb.
    const std::uint64_t size = estimate(5 * kRoughDives);
    if (size <= than) return;
    puzzle_ = puzzle;
    size_ = size;
  }

  Random& random_;
  const Grid solution_;
  Grid puzzle_;
  std::uint64_t size_ = 0;
};

}  // namespace

Rung make_rung(std::uint64_t calls, Random& random) {
  const std::uint64_t least = calls + calls / 8;
  const std::uint64_t most = calls + calls / 2;
  while (true) {
    Draft draft(random);
    draft.grow_to(least);
    draft.trim_to(least, most);
    if (draft.size() < least || draft.size() > most) continue;
    const Rung rung = draft.finish(calls);
    const bool close = rung.calls <= calls && rung.calls >= calls / 100 * 97;
    if (close && draft.size() <= 2 * calls) return rung;
  }
}

Rung make_worst_rung(std::uint64_t calls, Random& random) {
  while (true) {
    Draft draft(random);
    draft.grow_to(UINT64_MAX);
    const Rung rung = draft.finish(UINT64_MAX);
    if (rung.calls >= calls) return rung;
  }
}

}  // namespace nonet::judge

// Taking givens out of a puzzle for as long as it keeps its one solution.
//
// Each group of givens is tried once, in a random order. One pass is enough, since a given that is
// needed stays needed when others go. A reduction pauses whenever it needs a search, so that the
// searches of many can be made together.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <nonet/generate.hpp>

#include "generate/draft.hpp"
#include "generate/symmetry.hpp"
#include "grid/random.hpp"

namespace nonet {

// About one minimal puzzle in 400 has this many, and each further given is some 20 times rarer.
inline constexpr int kMostMinimalGivens = 28;

class Reduction {
 public:
  // Starts from the full grid. It never goes below `givens.least`, and is abandoned as soon as more
  // than `givens.most` have to stay.
  Reduction(const Grid& solution, Random& random, Symmetry symmetry, Range givens);
  // Starts from a puzzle with one solution, and has no limits.
  Reduction(const Grid& solution, Random& random, const Grid& puzzle);

  [[nodiscard]] const Grid& puzzle() const { return draft_.puzzle(); }
  [[nodiscard]] const Grid& solution() const { return draft_.solution(); }
  [[nodiscard]] int givens() const { return givens_; }

  // Goes on until it ends, and returns false, or until it must know whether `question` has a
  // solution. Then `resume` must be told.
  bool advance(Marks& question);
  void resume(bool solvable) { solvable ? keep_group() : next_cell(); }

 private:
  void next_cell();
  void keep_group();
  void next_group();

  Draft draft_;
  const Groups* groups_;
  Range limits_;
  std::array<std::uint8_t, kCells> queue_;  // The leaders of the groups to try, from the back.
  int waiting_;                             // How many those are.
  int leader_ = 0;                          // Of the group that is being blanked, cell by cell.
  int cell_ = 0;
  bool ended_ = false;
  int givens_ = kCells;  // With the present group.
  int kept_ = 0;         // Of those, the ones that were tried and must stay.
};

// Runs all the reductions to their ends, in step.
void reduce(std::span<Reduction> reductions);

// How many to give `reduce` at once: enough to fill the search's lanes, and to fit in the cache.
inline constexpr std::size_t kReductionsInStep = 1024;

}  // namespace nonet

// A depth-first search over a model. Now and then it goes back to the root of a subtree that has
// had no solution so far, with better weights and more constraints, so nothing is visited twice.
#pragma once

#include <utility>
#include <vector>

#include "grid/random.hpp"
#include "search/large/large.hpp"
#include "variant/engine/chooser.hpp"
#include "variant/engine/propagator.hpp"

namespace nonet::variant {

using Visit = search::VisitDigits;
using Spend = search::SpendGuesses;
inline constexpr std::uint64_t kGuessesPerSpend = 64;

class Search {
 public:
  explicit Search(const Model& model);

  // Visits every solution within `candidates` once, and returns false if it was ended early.
  // With `random`, digits are tried in a random order.
  bool run(const Candidates& candidates, const Visit& visit, const Spend& spend,
           Random* random = nullptr);

  // From now on, a run visits each way to settle these cells that is no dead end so far. Its digits
  // then mean nothing, but `candidates` are what is left.
  void attend_to(Cells cells) { chooser_.attend_to(std::move(cells)); }
  [[nodiscard]] Candidates candidates() {
    return {node(path_.size()), node(path_.size()) + cells_};
  }

 private:
  Search(const Model& model, const Constraints& constraints);

  Mask* node(std::size_t depth) { return &nodes_[depth * cells_]; }
  void revise_constraints();
  bool descend(Guess guess);
  bool backtrack(bool with_twins);
  bool report(const Mask* cells, const Visit& visit);

  const Model& model_;
  const std::size_t cells_;
  Propagator propagator_;
  Chooser chooser_;
  bool has_implied_ = false;
  bool has_crowded_ = false;
  std::vector<Mask> nodes_;  // The candidates before each guess on the path, and then the latest.
  std::vector<Guess> path_;
  Digits solution_;
};

}  // namespace nonet::variant

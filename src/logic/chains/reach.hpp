// What chains of a growing length eliminate, from all starts at once. It costs about as much as
// following ten starts one by one, and shows which few are worth following.
#pragma once

#include <vector>

#include "logic/chains/link_graph.hpp"

namespace nonet::logic {

class Reach {
 public:
  Reach(const Web& web, Links links);

  [[nodiscard]] const LinkGraph& graph() const { return graph_; }

  // Lets chains pass one more pair of partners, and returns whether they then reach further.
  bool grow();
  // Lets them pass at least so many pairs in all.
  void grow_to(int pairs);

  // The candidates that are eliminated if `id` holds, and if it does not.
  [[nodiscard]] Sketch if_on(Id id) const;
  [[nodiscard]] const Sketch& if_off(Id id) const { return if_off_[id]; }

  // The rivals of `id` that are eliminated whether or not it holds.
  [[nodiscard]] Sketch either_way(Id id) const { return if_off_[id] & rivals(id); }

  // False if `id` is on no cycle, of those in reach, that eliminates one of `victims`.
  [[nodiscard]] bool may_start_cycle(Id id, const Sketch& victims = ~Sketch()) const;

 private:
  [[nodiscard]] const Sketch& rivals(Id id) const {
    return graph_.web().rival_sketch(id, graph_.changes_digit());
  }

  LinkGraph graph_;
  int pairs_ = 0;
  std::vector<Sketch> if_on_;  // Only for candidates with partners, and one round behind.
  std::vector<Sketch> if_off_;
};

}  // namespace nonet::logic

// The techniques that follow chains. Each finds the best step on the whole board: that of the least
// rating, then of the fewest nodes.
#pragma once

#include <optional>
#include <vector>

#include "logic/chains/consequences.hpp"
#include "logic/chains/reach.hpp"
#include "logic/chains/walk.hpp"

namespace nonet::logic {

// What the searches for chains keep from one step to the next, to save setting it up again.
class Workspace {
 public:
  explicit Workspace(const Board& board) : board_(board), web_(board) {}

  // To be called before each search.
  void catch_up() {
    if (web_.catch_up(board_)) reach_.reset();
  }

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Web& web() const { return web_; }
  Walk& walk() { return walk_; }
  // Along both kinds of link, and grown as far as earlier searches of this position took it.
  Reach& reach() { return reach_ ? *reach_ : reach_.emplace(web_, Links::mixed); }
  // Room for what follows from each candidate, and one more.
  Consequences& consequences(int slot) {
    if (consequences_.empty()) consequences_.resize(web_.capacity() + 1);
    return consequences_[slot];
  }

 private:
  const Board& board_;
  Web web_;
  Walk walk_;
  std::optional<Reach> reach_;
  std::vector<Consequences> consequences_;
};

// Cycles and forcing chains, which do not branch.
std::optional<Step> find_simple_chain(Workspace& workspace, const Changes& changes);

std::optional<Step> find_nishio(Workspace& workspace, const Changes& changes);
std::optional<Step> find_multiple_chains(Workspace& workspace, const Changes& changes);
std::optional<Step> find_dynamic_chains(Workspace& workspace, const Changes& changes);
std::optional<Step> find_dynamic_chains_plus(Workspace& workspace, const Changes& changes);

}  // namespace nonet::logic

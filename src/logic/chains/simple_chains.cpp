// The best chain that does not branch.

#include "logic/chains/chains.hpp"
#include "logic/chains/path.hpp"

namespace nonet::logic {
namespace {

class SimpleSearch {
 public:
  explicit SimpleSearch(Workspace& workspace)
      : workspace_(workspace), web_(workspace.web()), walk_(workspace.walk()) {}

  // What a cycle eliminates, a forcing chain along the same links eliminates too. So cycles, which
  // are slower to find, are sought only where there is such a chain.
  std::optional<Step> run() {
    Reach one_digit(web_, Links::in_houses);
    if (try_forcing_chains(one_digit, kXChain)) {
      try_cycles(one_digit, kXCycle);
    } else if (!try_forcing_chains(workspace_.reach(), kChain)) {
      return std::nullopt;
    }
    Reach bivalue(web_, Links::in_cells);
    try_cycles(bivalue, kYCycle);
    if (most_nodes(kCycle) > 0) {
      if (best_kind_.links != Links::mixed) try_forcing_chains(workspace_.reach(), kChain);
      try_cycles(workspace_.reach(), kCycle);
    }
    return step_along(workspace_.board(), web_, best_kind_.technique, best_path_);
  }

 private:
  // The size of the longest chain of a kind that might beat the best so far.
  [[nodiscard]] int most_nodes(const PathKind& kind, Id start = 0) const {
    if (!best_) return kAnySize;
    int most = 0;
    for (int size = 4; kind.rank(size, start) < *best_; size += 2) most = size;
    return most;
  }

  bool try_forcing_chains(Reach& reach, const PathKind& kind) {
    std::bitset<kMostCandidates> tried;
    for (int size = 4; size <= most_nodes(kind) && reach.grow(); size += 2) {
      Sketch suspects;
      for (const Id id : reach.graph().ids()) {
        const Sketch doomed = reach.either_way(id) & web_.sketch();
        if (doomed.none()) continue;
        suspects |= doomed;
        if (!holds(web_.false_node(id))) suspects[sketch_bit(id)] = true;
      }
      if (suspects.none()) continue;
      for (const Id id : web_.ids()) {
        if (!suspects[sketch_bit(id)] || tried[id]) continue;
        tried[id] = true;
        try_forcing_chain(reach.graph(), kind, web_.false_node(id));
      }
    }
    return best_.has_value();
  }

  void try_forcing_chain(const LinkGraph& graph, const PathKind& kind, Node start) {
    Path path = forcing_path(walk_, graph, start, most_nodes(kind, id_of(start)));
    if (path.empty()) return;
    best_ = kind.rank(static_cast<int>(path.size()), id_of(start));
    best_path_ = std::move(path);
    best_kind_ = kind;
  }

  void try_cycles(Reach& reach, const PathKind& kind) {
    const LinkGraph& graph = reach.graph();
    int most = most_nodes(kind);
    reach.grow_to(most / 2);
    for (const Id start : graph.ids()) {
      if (most == 0 || !reach.may_start_cycle(start)) continue;
      const bool found = any_cycle(walk_, graph, start, most,
                                   [&](const Path& cycle) { return try_cycle(kind, cycle); });
      if (found) most = most_nodes(kind, start + 1);
    }
  }

  bool try_cycle(const PathKind& kind, const Path& cycle) {
    if (victims_of(workspace_.board(), web_, cycle).empty()) return false;
    const Rank rank = kind.rank(static_cast<int>(cycle.size()) - 1, id_of(cycle.front()));
    if (rank < *best_) {
      best_path_ = cycle;
      best_ = rank;
      best_kind_ = kind;
    }
    return true;
  }

  Workspace& workspace_;
  const Web& web_;
  Walk& walk_;
  std::optional<Rank> best_;
  PathKind best_kind_ = kChain;
  Path best_path_;
};

}  // namespace

std::optional<Step> find_simple_chain(Workspace& workspace, const Changes& /*changes*/) {
  return SimpleSearch(workspace).run();
}

}  // namespace nonet::logic

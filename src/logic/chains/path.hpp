// Chains that do not branch. A forcing chain leads from a node to its opposite, which so is true.
// A cycle leads from a node back to itself, so its candidates are true and false by turns, one way
// or the other.
#pragma once

#include <algorithm>
#include <compare>
#include <span>
#include <vector>

#include "logic/chains/length.hpp"
#include "logic/chains/walk.hpp"
#include "logic/scale.hpp"

namespace nonet::logic {

// From the assumption to its opposite, or round to the assumption again.
using Path = std::vector<Node>;

// The least comes first.
struct Rank {
  double rating;
  int size;
  Links links;
  Id start;
  bool forcing;

  friend auto operator<=>(const Rank&, const Rank&) = default;
};

struct PathKind {
  Technique technique;
  Links links;
  bool forcing;

  [[nodiscard]] Rank rank(int size, Id start) const {
    return {rating_in_order(least_tenths(technique), size), size, links, start, forcing};
  }
};
inline constexpr PathKind kXCycle = {Technique::x_cycle, Links::in_houses, false};
inline constexpr PathKind kXChain = {Technique::forcing_x_chain, Links::in_houses, true};
inline constexpr PathKind kYCycle = {Technique::y_cycle, Links::in_cells, false};
inline constexpr PathKind kCycle = {Technique::cycle, Links::mixed, false};
inline constexpr PathKind kChain = {Technique::forcing_chain, Links::mixed, true};

// The first forcing chain from a node, of at most so many nodes. Empty if there is none.
Path forcing_path(Walk& walk, const LinkGraph& graph, Node start, int most);

// Offers the cycles through a candidate, of at most so many nodes and shortest first, until `visit`
// returns true. Returns whether it did.
template <class Visit>
bool any_cycle(Walk& walk, const LinkGraph& graph, Id start, int most, Visit visit) {
  const IdList<4>& partners = graph.partners(start);
  return walk.until(graph, on(start), most, [&](Node from, Node to) {
    if (holds(to) || from == on(start) || std::ranges::count(partners, id_of(to)) == 0)
      return false;
    for (Node node = from; walk.size(node) > 1; node = walk.parent(node)) {
      if (node == to) return false;
    }
    Path cycle = walk.path_to(from);
    cycle.insert(cycle.end(), {to, on(start)});
    return visit(cycle);
  });
}

// The candidates outside a cycle's cells that it eliminates whichever way it is filled, by digit.
std::vector<Candidate> victims_of(const Board& board, const Web& web, std::span<const Node> cycle);

// The group in which a node of a path follows from the one before.
int group_between(const Web& web, Node from, Node to);

Step step_along(const Board& board, const Web& web, Technique technique, const Path& path);

}  // namespace nonet::logic

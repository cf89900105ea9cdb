// All the forcing chains and cycles of a board. To put a forcing chain in its place takes only its
// size, which is the round in which a `Reach` first shows it, so it is not walked here.

#include <algorithm>
#include <bitset>
#include <utility>

#include "logic/chains/reach.hpp"
#include "logic/nested/lemma.hpp"

namespace nonet::logic {
namespace {

class SimpleLister {
 public:
  explicit SimpleLister(const Board& board) : board_(board), web_(board) {}

  // What any other kind eliminates, a forcing chain along both kinds of link eliminates too.
  LemmaList run() {
    add_mixed();
    if (found_.empty()) return {};
    Reach one_digit(web_, Links::in_houses);
    proved_.reset();
    for (int size = 4; one_digit.grow(); size += 2) add_chains(one_digit, kXChain, size);
    if (proved_.any()) add_all_cycles(one_digit, kXCycle);
    Reach bivalue(web_, Links::in_cells);
    bivalue.grow_to(kMostCandidates);
    add_all_cycles(bivalue, kYCycle);

    std::ranges::stable_sort(found_, {}, &Found::rank);
    LemmaList list;
    for (const auto& [rank, lemma] : found_) {
      rank.forcing ? list.add(web_, lemma)
                   : list.add_cycle(web_, lemma, victims_of(board_, web_, lemma.cycle));
    }
    return list;
  }

 private:
  struct Found {
    Rank rank;
    Lemma lemma;
  };

  // Whatever a cycle of n nodes eliminates has a chain of at most n + 2. So the cycle comes first
  // only for what the chains of n or n + 2 nodes are the first to eliminate.
  void add_mixed() {
    Reach reach(web_, Links::mixed);
    std::vector<int> longest_cycle(web_.capacity());
    Sketch latest;
    bool growing = true;
    for (int size = 4; growing; size += 2) {
      growing = reach.grow();
      const Sketch earlier = std::exchange(latest, add_chains(reach, kChain, size));
      const Sketch victims = earlier | latest;
      if (victims.none()) continue;
      for (const Id id : reach.graph().ids()) {
        if (reach.may_start_cycle(id, victims)) longest_cycle[id] = size - 2;
      }
    }
    if (!web_.sketches_are_exact()) return add_all_cycles(reach, kCycle);
    for (const Id id : reach.graph().ids()) {
      if (longest_cycle[id] > 0) add_cycles(reach.graph(), kCycle, id, longest_cycle[id]);
    }
  }

  // Adds the chains that have just come within reach, and returns the candidates that they refute.
  Sketch add_chains(const Reach& reach, const PathKind& kind, int size) {
    Sketch refuted;
    for (const Id id : reach.graph().ids()) refuted |= reach.either_way(id);
    if (refuted.none()) return {};
    Sketch newly;
    for (const Id id : web_.ids()) {
      if (refuted[sketch_bit(id)] && add_chain(reach.graph(), kind, off(id), size)) {
        newly[sketch_bit(id)] = true;
      }
      for (const Id partner : reach.graph().partners(id)) {
        if (reach.if_off(id)[sketch_bit(partner)]) add_chain(reach.graph(), kind, on(id), size);
      }
    }
    return newly;
  }

  bool add_chain(const LinkGraph& graph, const PathKind& kind, Node proved, int size) {
    if (proved_[proved]) return false;
    proved_[proved] = true;
    if (!web_.sketches_are_exact()) {  // Then the round is only a lower bound.
      size = static_cast<int>(forcing_path(walk_, graph, opposite(proved), kAnySize).size());
      if (size == 0) return false;
    }
    found_.push_back(
        {kind.rank(size, id_of(proved)), {kind.technique, {.size = size, .proved = proved}}});
    return true;
  }

  void add_all_cycles(const Reach& reach, const PathKind& kind) {
    for (const Id id : reach.graph().ids()) {
      if (reach.may_start_cycle(id)) add_cycles(reach.graph(), kind, id, kAnySize);
    }
  }

  void add_cycles(const LinkGraph& graph, const PathKind& kind, Id start, int most) {
    any_cycle(walk_, graph, start, most, [&](const Path& cycle) {
      if (victims_of(board_, web_, cycle).empty()) return false;
      const int size = static_cast<int>(cycle.size()) - 1;
      found_.push_back({kind.rank(size, start), {kind.technique, {.size = size}, cycle}});
      return false;
    });
  }

  const Board& board_;
  const Web web_;
  Walk walk_;
  std::bitset<2 * kMostCandidates> proved_;
  std::vector<Found> found_;
};

}  // namespace

LemmaList list_simple_lemmas(const Board& board) { return SimpleLister(board).run(); }

Path path_of(const Web& web, const Lemma& lemma) {
  for (const PathKind& kind : {kXChain, kChain}) {
    if (lemma.technique != kind.technique) continue;
    Walk walk;
    return forcing_path(walk, LinkGraph(web, kind.links), opposite(lemma.argument.proved),
                        kAnySize);
  }
  return lemma.cycle;
}

}  // namespace nonet::logic

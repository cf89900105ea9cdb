// All that follows from one assumption when lemmas may be used, and what it costs to show it.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "logic/chains/consequences.hpp"
#include "logic/nested/lemma_cache.hpp"

namespace nonet::logic {

// What a branch may use. From `two` on these are the scale's levels, which use figures and lemmas.
enum class Level : std::uint8_t { fixed, dynamic, two, three, four, five };

constexpr int least_tenths(Level level) { return 85 + 5 * static_cast<int>(level); }

// What the branches of one search share.
struct Ground {
  const Board& board;
  const Web& web;
  Level level;
  LemmaCache& cache;
};

// What a branch needs to know of a lemma that it uses.
struct Digest {
  // A hash of its nodes, by which the scale knows the same lemma on different boards.
  std::uint64_t fingerprint = 0;
  // It rests on whichever of these the branch has eliminated. The scale overlooks what the figures
  // and lemmas inside a lemma rest on, but a proof must not.
  CandidateSet counted = {};
  CandidateSet overlooked = {};

  void add_node(const Web& web, Node node);
  void add_group(int group);
};

class Branch {
 public:
  Branch(const Ground& ground, Node assumption);

  [[nodiscard]] const Consequences& found() const { return found_; }
  [[nodiscard]] std::optional<Node> clash() const { return found_.clash(); }

  // The number of nodes that a node rests on, plus the sizes of their lemmas that are not yet in
  // `counted`. Counting stops once past `most`.
  int size(Node node, int most, std::vector<std::uint64_t>& counted);
  // Adds the chain to a node: to the digest of the lemma that it is part of, or to a step.
  void add_chain(Node node, Digest& digest);
  void add_chain(Node node, Step& step);

 private:
  struct Stall {
    Board board;
    std::shared_ptr<const LemmaList> lemmas;
  };
  // A stall and one of its lemmas.
  using Source = std::pair<std::uint16_t, std::uint16_t>;
  struct Use {
    Digest digest;
    std::vector<Node> parents;
  };

  [[nodiscard]] std::shared_ptr<const LemmaList> lemmas_for(const Board& stalled) const;
  std::span<const Id> take_lemmas(const Board& stalled);
  [[nodiscard]] const Board& board_for(Id id) const { return stalls_[sources_[id].first].board; }
  [[nodiscard]] const Lemma& lemma_for(Id id) const;
  const Use& use_for(Id id);
  [[nodiscard]] std::vector<Node> eliminated(const CandidateSet& candidates, Id before) const;
  template <class Visit>
  void walk_back(Node node, Visit visit);

  const Ground& ground_;
  Consequences found_;
  std::vector<Stall> stalls_;
  std::vector<Source> sources_;  // For each candidate that a lemma eliminated.
  std::vector<Id> latest_;       // Those of the latest stall.
  std::map<Source, Use> uses_;   // Worked out when first needed.
};

}  // namespace nonet::logic

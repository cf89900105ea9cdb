// Lemmas are the chains inside nested chains. Where a branch stalls, all the lemmas of one family
// on that board are listed, easiest first, and the branch takes all that they eliminate.
//
// The board of a false assumption has no solution, so nothing in this folder looks at the answer.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "logic/chains/argument.hpp"
#include "logic/chains/path.hpp"

namespace nonet::logic {

// Few lemmas end up in a proof, so this is only what it takes to find one again. Its nodes are
// those of the web of the stalled board.
struct Lemma {
  Technique technique;
  Argument argument;  // Without branches, only the size and what a forcing chain proves.
  Path cycle = {};
};

// A candidate goes by the first lemma that eliminates it. A lemma that adds nothing is left out.
class LemmaList {
 public:
  struct Removal {
    std::uint8_t cell;
    std::uint8_t digit;
    std::uint16_t lemma;
  };

  // A lemma that places a digit eliminates the cell's others.
  void add(const Web& web, const Lemma& lemma);
  void add_cycle(const Web& web, const Lemma& lemma, std::vector<Candidate> victims);

  [[nodiscard]] const std::vector<Removal>& removals() const { return removals_; }
  [[nodiscard]] const Lemma& operator[](int index) const { return lemmas_[index]; }

 private:
  void remove(const Web& web, Id id);
  void keep_if_used(const Lemma& lemma);

  std::vector<Lemma> lemmas_;
  std::vector<Removal> removals_;
  std::bitset<kMostCandidates> removed_;
};

// The best argument so far for each node. In a cell of two candidates, to place one and to
// eliminate the other count as the same.
class BestArguments {
 public:
  explicit BestArguments(const Web& web)
      : web_(web), entries_(2 * web.capacity()), sizes_(entries_.size(), kAnySize) {}

  // No larger argument for the node can win.
  [[nodiscard]] int size(Node node) const { return sizes_[node]; }
  void offer(const Argument& argument);
  // By size, then by form, then as offered.
  [[nodiscard]] std::vector<Argument> in_order() const;

 private:
  struct Entry {
    Argument argument;
    int turn = 0;
  };

  const Web& web_;
  std::vector<Entry> entries_;
  std::vector<int> sizes_;
  int turns_ = 0;
};

// Each takes a board on which a branch has stalled.
LemmaList list_simple_lemmas(const Board& board);
LemmaList list_multiple_lemmas(const Board& board);  // Only where there are no simple ones.
LemmaList list_dynamic_lemmas(const Board& board);

// The path of a lemma from the first of those. Empty for any other.
Path path_of(const Web& web, const Lemma& lemma);

}  // namespace nonet::logic

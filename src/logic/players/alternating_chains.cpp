// X-chain, XY-chain and AIC: strong and weak links by turns, with a strong one at each end. If the
// first claim is false the last is true, so whatever both would rule out is false. If the two ends
// also rule out each other the chain is a ring, and the same holds across each of its weak links.

#include <algorithm>
#include <bit>
#include <vector>

#include "logic/chains/length.hpp"
#include "logic/players/inferences.hpp"
#include "logic/players/patterns.hpp"
#include "logic/scale.hpp"

namespace nonet::logic {
namespace {

// A strong link of a chain: claim `off` is false, so claim `on` is true.
struct Stride {
  int off;
  int on;
  std::optional<int> house;
  int previous;  // The index of the stride before it, or -1.
  int count;     // Of the strides so far.
};

// Writes a chain as links. A group that is false is a link for each of its cells. A group that is
// true is no link: what it rules out follows through pointing or claiming.
class ChainWriter {
 public:
  explicit ChainWriter(const std::vector<Claim>& claims) : claims_(claims) {}

  void add_false(int index) {
    const Claim& claim = claims_[index];
    Link link = from_truth_;
    if (truth_ != nullptr && link.through == Technique::none && truth_->digit == claim.digit) {
      link.house = std::countr_zero(common_houses(truth_->cells | claim.cells));
    }
    falsehoods_.clear();
    for (const int cell : claim.cells) {
      link.candidate = {cell, claim.digit};
      falsehoods_.push_back(append(link));
    }
  }

  void add_true(int index, std::optional<int> house) {
    truth_ = &claims_[index];
    if (!truth_->cells.several()) {
      const Candidate candidate = {truth_->cells.lowest(), truth_->digit};
      from_truth_ = {.candidate = {}, .parents = {append({candidate, true, falsehoods_, house})}};
      return;
    }
    from_truth_ = {{},
                   false,
                   falsehoods_,
                   house,
                   house >= kFirstBox ? Technique::pointing : Technique::claiming};
    groups_ |= Block{truth_->cells, {truth_->digit}};
  }

  [[nodiscard]] Pattern pattern() const { return {.cover = {groups_.list()}, .chains = {chain_}}; }

 private:
  int append(const Link& link) {
    chain_.push_back(link);
    return static_cast<int>(chain_.size()) - 1;
  }

  const std::vector<Claim>& claims_;
  Chain chain_;
  CandidateSet groups_;
  const Claim* truth_ = nullptr;  // The last claim that was true,
  Link from_truth_;               // and how a link follows from it.
  std::vector<int> falsehoods_;   // The links of the last claim that was false.
};

class AlternatingSearch {
 public:
  AlternatingSearch(const Board& board, Choice& choice)
      : choice_(choice), claims_(linked_claims(board, choice.technique())) {}

  void run() {
    for (int start = 0; start < std::ssize(claims_); ++start) {
      if (!claims_[start].cells.several()) search_from(start);
    }
  }

 private:
  // Breadth first, so that each claim is reached by a shortest chain.
  void search_from(int start) {
    strides_.clear();
    reached_.assign(claims_.size(), false);
    extend(-1, start);
    for (int last = 0; last < std::ssize(strides_); ++last) {
      offer(start, last);
      for (const int off : claims_[strides_[last].on].weak) extend(last, off);
    }
  }

  void extend(int last, int off) {
    for (const auto [on, house] : claims_[off].strong) {
      if (reached_[on] || repeats(last, off) || repeats(last, on)) continue;
      reached_[on] = true;
      strides_.push_back({off, on, house, last, last < 0 ? 1 : strides_[last].count + 1});
    }
  }

  // Whether the chain that ends with stride `last` has used a candidate of the claim.
  [[nodiscard]] bool repeats(int last, int index) const {
    const auto overlaps = [&](int other) {
      return claims_[other].digit == claims_[index].digit &&
             claims_[other].cells.meets(claims_[index].cells);
    };
    for (; last >= 0; last = strides_[last].previous) {
      if (overlaps(strides_[last].off) || overlaps(strides_[last].on)) return true;
    }
    return false;
  }

  void offer(int start, int last) {
    const Claim& end = claims_[strides_[last].on];
    if (end.cells.several()) return;
    if (choice_.technique() == Technique::xy_chain && end.digit != claims_[start].digit) return;
    const bool ring = std::ranges::count(end.weak, start) > 0;
    CandidateSet doomed = end.rivals & claims_[start].rivals;
    for (Stride at = strides_[last]; ring && at.previous >= 0; at = strides_[at.previous]) {
      doomed |= claims_[at.off].rivals & claims_[strides_[at.previous].on].rivals;
    }
    const int size = 2 * strides_[last].count;
    choice_.offer_step(doomed, size, [&] {
      ChainWriter writer(claims_);
      write(last, writer);
      if (ring) writer.add_false(start);
      // The scale counts the victim at both ends of an open chain.
      const int bonus = length_bonus(ring ? size : size + 2);
      return Step{.technique = choice_.technique(),
                  .difficulty = difficulty_of(choice_.technique(), bonus),
                  .pattern = writer.pattern()};
    });
  }

  void write(int last, ChainWriter& writer) const {
    const Stride& stride = strides_[last];
    if (stride.previous >= 0) write(stride.previous, writer);
    writer.add_false(stride.off);
    writer.add_true(stride.on, stride.house);
  }

  Choice& choice_;
  std::vector<Claim> claims_;
  std::vector<Stride> strides_;
  std::vector<bool> reached_;
};

}  // namespace

void offer_alternating_chains(const Board& board, Choice& choice) {
  AlternatingSearch(board, choice).run();
}

}  // namespace nonet::logic

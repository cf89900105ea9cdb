// All that follows from one assumption, as far as the first contradiction.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "logic/chains/web.hpp"
#include "logic/figure.hpp"

namespace nonet::logic {

// How much a chain may use.
enum class Rules : std::uint8_t {
  one_digit,  // As `dynamic`, but it never looks at another digit.
  fixed,      // The rivals and partners that the board has.
  dynamic,    // Also the partners that its own eliminations make.
  plus,       // Also the locking, pairs and X-wings that those make.
};

class Consequences {
 public:
  // Is shown the board where even figures lead no further, and names candidates that must go.
  using Lemmas = std::function<std::span<const Id>(const Board& stalled)>;
  // The nodes that the lemma for such a candidate rests on.
  using LemmaParents = std::function<std::vector<Node>(Id)>;

  // Starts afresh. It may leave out nodes that have more than `most` in their chains.
  void follow(const Board& board, const Web& web, Rules rules, Node assumption, int most,
              const Lemmas& lemmas = {});

  // The nodes that hold, or those that do not, in the order found.
  [[nodiscard]] std::span<const Node> nodes(bool holding) const {
    return holding ? std::span(ons_.data(), on_count_) : std::span(offs_.data(), off_count_);
  }
  [[nodiscard]] bool has(Node node) const { return facts_[node].depth != 0 && node != clash_; }
  // The node that was found to follow although its opposite did already.
  [[nodiscard]] std::optional<Node> clash() const {
    return clash_ == kNoClash ? std::nullopt : std::optional(clash_);
  }

  // The number of nodes that a node rests on, itself included. Counting stops once past `most`.
  [[nodiscard]] int size(const Web& web, Node node, int most) const;
  // A lower bound on that, for nothing.
  [[nodiscard]] int depth(Node node) const { return facts_[node].depth; }
  [[nodiscard]] Chain chain_to(const Web& web, Node node, const LemmaParents& of_lemma = {}) const;

  [[nodiscard]] bool by_lemma(Node node) const { return facts_[node].cause == kByLemma; }
  // The figure that gave a node, if one did: the candidates whose absence makes it.
  [[nodiscard]] const Block* figure_absent(Node node) const {
    const int cause = facts_[node].cause;
    return cause >= kFirstFigure ? &figures_[cause - kFirstFigure].absent : nullptr;
  }
  // For a node that holds, other than the assumption: the group of which it is the last, and the
  // parent that left it so.
  [[nodiscard]] int forcing_group(Node node) const { return facts_[node].cause; }
  [[nodiscard]] Node last_parent(Node node) const { return last_parents_[id_of(node)]; }

  // Visits none for a node that a lemma gave.
  template <class Visit>
  void for_each_parent(const Web& web, Node node, Visit visit) const {
    const auto [depth, cause] = facts_[node];
    if (depth == 1 || cause == kByLemma) return;
    if (holds(node)) {
      for (const Id member : web.members(cause)) {
        if (member != id_of(node)) visit(off(member));
      }
    } else if (cause < kFirstFigure) {
      visit(on(cause));
    } else {
      for (const Node premise : figures_[cause - kFirstFigure].nodes) visit(premise);
    }
  }

 private:
  static constexpr Node kNoClash = 0xffff;
  static constexpr std::uint16_t kByLemma = kMostCandidates;
  static constexpr std::uint16_t kFirstFigure = kByLemma + 1;

  // The cause of a node that holds is the group of which it is the last. That of one that does not
  // is the id of a rival that holds, kByLemma, or kFirstFigure plus an index into `figures_`.
  struct Fact {
    std::uint16_t depth;  // 1 for the assumption, and 0 for a node that was not reached.
    std::uint16_t cause;
  };
  struct Premises {
    Technique technique;
    int house;
    Block absent;
    std::vector<Node> nodes;
  };
  class Propagation;

  int append_link(const Web& web, Node node, const LemmaParents& of_lemma, Chain& chain,
                  std::vector<int>& index) const;

  std::vector<Fact> facts_;
  std::vector<Node> ons_;
  std::vector<Node> offs_;
  std::vector<Node> last_parents_;
  std::size_t on_count_ = 0;
  std::size_t off_count_ = 0;
  Node clash_ = kNoClash;
  std::vector<Premises> figures_;
};

}  // namespace nonet::logic

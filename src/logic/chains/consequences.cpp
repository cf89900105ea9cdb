#include "logic/chains/consequences.hpp"

#include <algorithm>
#include <cstring>

namespace nonet::logic {

// Breadth first, but with every node that holds followed up before the next that does not.
class Consequences::Propagation {
 public:
  Propagation(Consequences& result, const Board& board, const Web& web)
      : result_(result), board_(board), web_(web), tallies_(web.tallies()) {}

  // Returns whether it ran dry, rather than into a contradiction or the limit.
  template <Rules kRules>
  bool run(int most) {
    while (true) {
      while (next_on_ < result_.on_count_) {
        if (!eliminate_rivals<kRules>(result_.ons_[next_on_++])) return false;
      }
      if (next_off_ == result_.off_count_) return true;
      const Node node = result_.offs_[next_off_++];
      if (result_.depth(node) >= most || !place_partners<kRules>(node)) return false;
    }
  }

  // Takes all that the easiest kind of figure eliminates, and returns whether there was any.
  bool use_figures() {
    if (!reduced_) {
      reduced_ = board_;
      reduced_->take_changes();
    }
    for (; reduced_offs_ < result_.off_count_; ++reduced_offs_) {
      const auto [cell, digit] = web_.candidate(id_of(result_.offs_[reduced_offs_]));
      reduced_->eliminate(cell, digit);
    }
    const Changes changes = reduced_->take_changes();
    for (Changes& unseen : unseen_) unseen |= changes;

    const FigureVisitor use = [this](const Figure& figure) { return use_figure(figure), false; };
    const auto none = [this] { return result_.off_count_ == reduced_offs_; };
    scan_locking(*reduced_, std::exchange(unseen_[0], {}), use);
    if (none()) scan_hidden_sets(*reduced_, std::exchange(unseen_[1], {}), 2, use);
    if (none()) scan_naked_sets(*reduced_, std::exchange(unseen_[2], {}), 2, use);
    if (none()) scan_fish(*reduced_, std::exchange(unseen_[3], {}), 2, use);
    return !none();
  }

  // The same for lemmas, once figures have failed.
  bool use_lemmas(const Lemmas& lemmas) {
    if (!lemmas) return false;
    for (const Id id : lemmas(*reduced_)) {
      result_.facts_[off(id)] = {2, kByLemma};
      result_.offs_[result_.off_count_++] = off(id);
    }
    return result_.off_count_ > reduced_offs_;
  }

 private:
  template <Rules kRules>
  bool eliminate_rivals(Node node) {
    Fact* const facts = result_.facts_.data();
    Node* const offs = result_.offs_.data();
    std::size_t count = result_.off_count_;
    const Fact fact = {std::uint16_t(facts[node].depth + 1), id_of(node)};
    for (const Id rival : web_.rivals(id_of(node), kRules != Rules::one_digit)) {
      if (facts[on(rival)].depth != 0) {
        result_.off_count_ = count;
        return clash(off(rival), fact);
      }
      // Whether a rival is new cannot be predicted, so this does not branch on it.
      const Fact old = facts[off(rival)];
      facts[off(rival)] = old.depth == 0 ? fact : old;
      offs[count] = off(rival);
      count += old.depth == 0 ? 1 : 0;
    }
    result_.off_count_ = count;
    return true;
  }

  template <Rules kRules>
  bool place_partners(Node node) {
    Fact* const facts = result_.facts_.data();
    const auto groups = web_.groups(id_of(node));
    for (int i = kRules == Rules::one_digit ? 1 : 0; i < 4; ++i) {
      const unsigned others = tallies_[groups[i]] - weight_of(id_of(node));
      if (kRules != Rules::fixed) tallies_[groups[i]] = others;
      if (!has_one_member(others)) continue;
      const Node partner = on(only_member(others));
      if (facts[partner].depth != 0) continue;
      const Fact fact = {std::uint16_t(facts[node].depth + 1), groups[i]};
      result_.last_parents_[id_of(partner)] = node;
      if (facts[opposite(partner)].depth != 0) return clash(partner, fact);
      facts[partner] = fact;
      result_.ons_[result_.on_count_++] = partner;
    }
    return true;
  }

  bool clash(Node node, Fact fact) {
    result_.facts_[node] = fact;
    result_.clash_ = node;
    return false;
  }

  void use_figure(const Figure& figure) {
    Premises premises = {figure.technique, *bits_of(figure.houses), figure.absent, {}};
    int depth = 0;
    for (const Candidate absent : board_.list(figure.absent)) {
      premises.nodes.push_back(off(web_.id(absent)));
      depth = std::max(depth, result_.depth(premises.nodes.back()));
    }
    if (premises.nodes.empty()) return;
    const Fact fact = {std::uint16_t(depth + 1),
                       std::uint16_t(kFirstFigure + result_.figures_.size())};
    result_.figures_.push_back(std::move(premises));
    for (const Candidate doomed : reduced_->list(figure.doomed)) {
      const Node node = off(web_.id(doomed));
      if (result_.has(node)) continue;
      result_.facts_[node] = fact;
      result_.offs_[result_.off_count_++] = node;
    }
  }

  Consequences& result_;
  const Board& board_;
  const Web& web_;
  std::array<Tally, kGroups> tallies_;
  std::size_t next_on_ = 0;
  std::size_t next_off_ = 0;

  std::optional<Board> reduced_;  // The board without the first `reduced_offs_` eliminations.
  std::size_t reduced_offs_ = 0;
  std::array<Changes, 4> unseen_;
};

void Consequences::follow(const Board& board, const Web& web, Rules rules, Node assumption,
                          int most, const Lemmas& lemmas) {
  facts_.resize(2 * web.capacity());
  std::memset(facts_.data(), 0, facts_.size() * sizeof(Fact));
  ons_.resize(web.capacity());
  offs_.resize(web.capacity() + 1);
  last_parents_.resize(web.capacity());
  figures_.clear();
  clash_ = kNoClash;
  facts_[assumption].depth = 1;
  ons_[0] = offs_[0] = assumption;
  on_count_ = holds(assumption) ? 1 : 0;
  off_count_ = 1 - on_count_;

  Propagation propagation(*this, board, web);
  switch (rules) {
    case Rules::one_digit: propagation.run<Rules::one_digit>(most); break;
    case Rules::fixed: propagation.run<Rules::fixed>(most); break;
    case Rules::dynamic: propagation.run<Rules::dynamic>(most); break;
    case Rules::plus:
      // A figure that is found late may still have a short chain, so there is no limit.
      while (propagation.run<Rules::dynamic>(2 * kMostCandidates) &&
             (propagation.use_figures() || propagation.use_lemmas(lemmas))) {
      }
  }
}

int Consequences::size(const Web& web, Node node, int most) const {
  std::bitset<2 * kMostCandidates> seen;
  std::array<Node, 2 * kMostCandidates> found;
  found[0] = node;
  int count = 1;
  for (int next = 0; next < count && count <= most; ++next) {
    for_each_parent(web, found[next], [&](Node parent) {
      found[count] = parent;
      count += seen[parent] ? 0 : 1;
      seen[parent] = true;
    });
  }
  return count;
}

Chain Consequences::chain_to(const Web& web, Node node, const LemmaParents& of_lemma) const {
  Chain chain;
  std::vector<int> index(facts_.size(), -1);
  append_link(web, node, of_lemma, chain, index);
  return chain;
}

// Appends a node after all that it rests on, unless it is there already, and returns its index.
int Consequences::append_link(const Web& web, Node node, const LemmaParents& of_lemma, Chain& chain,
                              std::vector<int>& index) const {
  if (index[node] >= 0) return index[node];
  std::vector<int> parents;
  const auto add = [&](Node parent) {
    parents.push_back(append_link(web, parent, of_lemma, chain, index));
  };
  for_each_parent(web, node, add);
  const int cause = facts_[node].cause;
  Link link = web.link(node);
  if (cause == kByLemma) {
    std::ranges::for_each(of_lemma(id_of(node)), add);
    link.through = Technique::nested_chains;
  } else if (!parents.empty() && cause >= kFirstFigure) {
    link.through = figures_[cause - kFirstFigure].technique;
    link.house = figures_[cause - kFirstFigure].house;
  } else if (!parents.empty()) {
    link = web.link(node, holds(node) ? cause : web.rival_group(cause, id_of(node)));
  }
  std::ranges::sort(parents);
  link.parents = std::move(parents);
  chain.push_back(std::move(link));
  return index[node] = static_cast<int>(chain.size()) - 1;
}

}  // namespace nonet::logic

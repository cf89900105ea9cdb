// Alternating chains: if a candidate is false then its only rival is true, so that one's rivals are
// false, and so on. One of the two ends is then true.
#include <algorithm>
#include <array>
#include <utility>

#include "logic/chains/length.hpp"
#include "variant/reason/patterns.hpp"

namespace nonet::reason {
namespace {

class ChainFinder {
 public:
  explicit ChainFinder(const Board& board) : board_(board), node_at_(book_.area * book_.size, -1) {
    for (int cell = 0; cell < book_.area; ++cell) {
      const Mask marks = board.marks(cell);
      if (count_of(marks) == 2) join({cell, lowest(marks)}, {cell, highest(marks)}, {});
    }
    for (int house = 0; house < std::ssize(book_.houses); ++house) {
      const HouseMasks places = board.places(house);
      for (int digit = 1; digit <= book_.size; ++digit) {
        if (count_of(places[digit - 1]) != 2) continue;
        const Cells cells = board.cells_at(house, places[digit - 1]);
        join({cells[0], digit}, {cells[1], digit}, house);
      }
    }
    for (Node& node : nodes_) add_rivals(node);
  }

  Found shortest() {
    for (int start = 0; start < std::ssize(nodes_); ++start) follow(start);
    return std::move(best_);
  }

 private:
  struct Partner {
    int node;
    std::optional<int> house;
  };
  // A candidate that has a partner: one of the two is true.
  struct Node {
    Candidate candidate;
    std::vector<Partner> partners = {};
    std::vector<int> rivals = {};
    std::array<int, 2> reached_from = {-1, -1};  // The last start to make it false, and true.
  };
  struct Visit {
    int node;
    int parent;
    int links;
    std::optional<int> house = {};
  };

  int& node_at(Candidate own) { return node_at_[own.cell * book_.size + own.digit - 1]; }

  void join(Candidate a, Candidate b, std::optional<int> house) {
    for (const Candidate own : {a, b}) {
      if (node_at(own) >= 0) continue;
      node_at(own) = static_cast<int>(nodes_.size());
      nodes_.push_back({own});
    }
    nodes_[node_at(a)].partners.push_back({node_at(b), house});
    nodes_[node_at(b)].partners.push_back({node_at(a), house});
  }

  void add_rivals(Node& node) {
    const auto [cell, digit] = node.candidate;
    const auto add = [&](Candidate rival) {
      if (node_at(rival) >= 0) node.rivals.push_back(node_at(rival));
    };
    for (const int peer : book_.peers[cell]) add({peer, digit});
    for (const int bit : bits_of(board_.marks(cell) & ~only(digit))) add({cell, bit + 1});
  }

  // What is false if either is true.
  [[nodiscard]] std::vector<Candidate> lost_to(Candidate a, Candidate b) const {
    if (a.cell == b.cell) return board_.marks_in({a.cell}, ~(only(a.digit) | only(b.digit)));
    std::vector<Candidate> lost;
    if (a.digit == b.digit) {
      for (const int peer : book_.peers[a.cell]) {
        if (board_.has(peer, a.digit) && book_.sees(b.cell, peer)) lost.push_back({peer, a.digit});
      }
    } else if (book_.sees(a.cell, b.cell)) {
      if (board_.has(a.cell, b.digit)) lost.push_back({a.cell, b.digit});
      if (board_.has(b.cell, a.digit)) lost.push_back({b.cell, a.digit});
    }
    return lost;
  }

  // Breadth first. A visit with an even number of links is to a true candidate.
  void follow(int start) {
    visits_ = {{start, -1, 1}};
    nodes_[start].reached_from[0] = start;
    for (int i = 0; i < std::ssize(visits_) && visits_[i].links < too_long_; ++i) {
      const Visit visit = visits_[i];
      const Node& node = nodes_[visit.node];
      const auto reach = [&](int next, std::optional<int> house) {
        if (std::exchange(nodes_[next].reached_from[visit.links % 2], start) == start) return;
        visits_.push_back({next, i, visit.links + 1, house});
      };
      if (visit.links % 2 == 1) {
        for (const auto& [next, house] : node.partners) reach(next, house);
        continue;
      }
      std::vector<Candidate> lost = lost_to(nodes_[start].candidate, node.candidate);
      if (!lost.empty()) return keep(i, std::move(lost));
      for (const int next : node.rivals) reach(next, {});
    }
  }

  void keep(int end, std::vector<Candidate> lost) {
    too_long_ = visits_[end].links;
    Chain chain(too_long_);
    for (int i = end; i >= 0; i = visits_[i].parent) {
      const auto& [node, parent, links, house] = visits_[i];
      chain[links - 1] = {
          .candidate = nodes_[node].candidate, .holds = links % 2 == 0, .house = house};
      if (parent >= 0) chain[links - 1].parents = {links - 2};
    }
    const auto has_first_digit = [&](const Link& link) {
      return link.candidate.digit == chain[0].candidate.digit;
    };
    const bool in_cells =
        std::ranges::none_of(chain, [](const Link& link) { return link.house.has_value(); });
    const Technique technique = std::ranges::all_of(chain, has_first_digit) ? Technique::x_chain
                                : in_cells && has_first_digit(chain.back()) ? Technique::xy_chain
                                                                            : Technique::aic;
    best_ = {.technique = technique,
             .difficulty = logic::difficulty_of(technique, logic::length_bonus(too_long_)),
             .pattern = {.chains = {std::move(chain)}},
             .eliminations = std::move(lost)};
  }

  static constexpr int kMostLinks = 16;

  const Board& board_;
  const Rulebook& book_ = board_.book;
  std::vector<int> node_at_;
  std::vector<Node> nodes_;
  std::vector<Visit> visits_;
  int too_long_ = kMostLinks + 1;
  Found best_;
};

}  // namespace

Found find_chain(const Board& board) { return ChainFinder(board).shortest(); }

}  // namespace nonet::reason

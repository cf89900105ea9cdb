// A puzzle in the few terms that the search works in. Each rule states itself here.
#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "variant/engine/constraint.hpp"

namespace nonet::variant {

// For each digit of one cell, from 1 at index 0, the digits that another may then have.
using Relation = HouseMasks;

struct Link {
  int first;
  int second;
  Relation relation;
};

// The digits, each times its weight, add up to the total. No cell is named twice.
struct Equation {
  struct Term {
    int cell;
    int weight;
    friend auto operator<=>(const Term&, const Term&) = default;
  };
  std::vector<Term> terms = {};
  int total = 0;

  Equation& add(std::span<const int> cells, int weight = 1);
  Equation& add(int cell, int weight = 1) { return add({&cell, 1}, weight); }
  Equation& add(const Equation& other, int times);
  friend auto operator<=>(const Equation&, const Equation&) = default;
};

// A digit that has one of some cells, where much depends on which.
struct Pivot {
  Cells cells;
  Mask digit;
};

class Model {
 public:
  // Starts with the rows, columns and regions. The puzzle must be valid, and outlive the model.
  explicit Model(const Variant& variant);

  void restrict(int cell, Mask digits) { candidates[cell] &= digits; }
  void forbid_all() { restrict(0, 0); }
  void differ(int a, int b);
  // Returns false if there are too many for that, so that the puzzle has no solution.
  bool all_differ(const Cells& cells);
  void relate(int a, int b, const Relation& relation);
  void equate(Equation equation);
  // Finds the houses that others imply, as windoku's windows do.
  void add_leftover_houses();
  template <class Custom, class... Arguments>
  void add(Arguments&&... arguments) {
    customs.push_back(std::make_shared<Custom>(std::forward<Arguments>(arguments)...));
  }

  // The relation that holds where `allows(digit, other_digit)`.
  [[nodiscard]] Relation relation(const std::function<bool(int, int)>& allows) const;
  // Whether the two must differ.
  [[nodiscard]] bool sees(int a, int b) const { return sight_[a][b]; }
  // Whether the peers and the candidates say all that there is; and whether houses give all peers.
  [[nodiscard]] bool cells_only_differ() const {
    return links.empty() && equations.empty() && customs.empty();
  }
  [[nodiscard]] bool has_only_houses() const { return cells_only_differ() && !has_loose_peers_; }
  // Whether the puzzle has a mark of this kind on just these cells, given in reading order.
  [[nodiscard]] bool is_marked(Rule::Kind kind, const Cells& cells) const;

  const Variant& puzzle;
  const int size;
  Candidates candidates;
  std::vector<Cells> peers;   // For each cell, those that it sees.
  std::vector<Cells> houses;  // The rows, the columns, and then all others.
  std::vector<Link> links;
  std::vector<Equation> equations;
  std::vector<std::shared_ptr<const Constraint>> customs;
  std::vector<Pivot> pivots;  // Only a hint to the search.

 private:
  bool has_loose_peers_ = false;  // Some cells must differ that share no house.
  std::vector<std::bitset<std::size_t{Variant::kLargest} * Variant::kLargest>> sight_;
};

}  // namespace nonet::variant

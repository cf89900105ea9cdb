// A puzzle as a person reads it: its houses, which cells see each other, and what each clue says.
// It is all taken from the `Model`, so a new rule needs no code here.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "grid/bits.hpp"
#include "variant/engine/model.hpp"

namespace nonet::reason {

using variant::Candidates;
using variant::Cells;
using variant::count_of;
using variant::Digits;
using variant::highest;
using variant::HouseMasks;
using variant::lowest;
using variant::Mask;
using variant::only;
using variant::several;
using variant::up_to;

// A fact, and what it takes to narrow candidates by it.
struct Statement {
  enum class Kind : std::uint8_t {
    digits,     // Its one cell has one of `allowed`.
    links,      // Its first cell stands in one of `relations` to each further cell.
    sum,        // Its cells are in groups of one weight that all differ, which end at `group_ends`.
    leftovers,  // Two sets of cells hold the same digits.
    custom,
  };

  Kind kind;
  Fact fact;
  Mask allowed = 0;
  std::vector<variant::Relation> relations = {};
  bool is_one_of_many = false;  // Each further cell is the first of another statement of links.
  std::vector<int> group_ends = {};
  std::shared_ptr<const variant::Constraint> custom = {};

  // Whether one clue says it outright.
  [[nodiscard]] bool is_clue() const { return fact.houses.empty(); }
};

class Rulebook : public Geometry {
 public:
  // The puzzle must be valid, and outlive the rulebook.
  explicit Rulebook(const Variant& variant);

  [[nodiscard]] bool sees(int a, int b) const { return sight_[a * area + b] != 0; }
  [[nodiscard]] bool sees_all(int cell, const Cells& others) const;
  [[nodiscard]] bool all_differ(const Cells& cells) const;
  [[nodiscard]] bool is_line(int house) const { return house < 2 * size; }
  [[nodiscard]] bool is_region(int house) const { return !is_line(house) && house < regions_end; }
  // The rule that makes a house, which must come after the regions.
  [[nodiscard]] const Rule& rule_behind(int house) const {
    return puzzle.rules[house_rules_[house - regions_end]];
  }
  // Sorts the terms of a fact that is a sum into groups.
  [[nodiscard]] Statement sum_of(Fact fact) const;

  const Variant& puzzle;
  const int size;
  const int area;
  int regions_end = 0;
  std::vector<std::vector<int>> houses_at;  // For each cell.
  std::vector<Statement> clues;

 private:
  void take_statements(int rule, variant::Model& model);
  void take_links(int rule, const std::vector<variant::Link>& links, const variant::Model& model);

  std::vector<std::uint8_t> sight_;
  std::vector<int> house_rules_;
};

}  // namespace nonet::reason

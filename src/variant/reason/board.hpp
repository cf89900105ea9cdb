// A puzzle of any size and rules, part of the way through.
#pragma once

#include <cstdint>
#include <vector>

#include "variant/reason/rulebook.hpp"

namespace nonet::reason {

class Board {
 public:
  // Takes each placed digit from its peers.
  Board(const Rulebook& rules, VariantPosition start);

  void apply(const Step& step);

  [[nodiscard]] bool is_open(int cell) const { return position.placed[cell] == 0; }
  // The candidates of an empty cell, and none of a filled one.
  [[nodiscard]] Mask marks(int cell) const { return marks_[cell]; }
  [[nodiscard]] bool has(int cell, int digit) const { return (marks_[cell] & only(digit)) != 0; }
  // For each digit, a bit for each of the house's cells that has it as a mark.
  [[nodiscard]] HouseMasks places(int house) const;
  // The cells of a house that such bits stand for.
  [[nodiscard]] Cells cells_at(int house, Mask places) const;
  [[nodiscard]] std::vector<Candidate> marks_in(const Cells& cells, Mask digits = ~Mask{0}) const;
  // The marks of a digit that see all of some cells.
  [[nodiscard]] std::vector<Candidate> marks_seeing(const Cells& cells, int digit) const;

  const Rulebook& book;
  VariantPosition position;
  int open = 0;
  bool broken = false;  // It is known to have no solution.
  Cells changed;        // Since its owner last cleared this.
  // For each house, a bit for each technique that has not looked at it since it changed.
  std::vector<std::uint32_t> unread;

 private:
  void remove(int cell, Mask digits);
  void touch(int cell);

  Candidates marks_;
};

// The puzzle's givens, and its candidates.
inline VariantPosition start_of(const Variant& puzzle) {
  return {puzzle.givens(), puzzle.candidates};
}

inline VariantPosition widened(const Position& classic) {
  return {{classic.placed.cells.begin(), classic.placed.cells.end()},
          Variant(classic.candidates).candidates};
}

}  // namespace nonet::reason

// Solves a puzzle of any size and rules as a person would, always by the easiest step.
#pragma once

#include <optional>

#include "variant/reason/contradictions.hpp"

namespace nonet::reason {

class Reasoner {
 public:
  // The rulebook and the budget must outlive it.
  Reasoner(const Rulebook& book, VariantPosition start, const Budget& budget);

  // The easiest step, or nothing if the puzzle is solved, is not unique, or was given up. A step
  // above the ceiling may be left unfound: then it is only a technique and a lower bound.
  std::optional<Move> next_move(int ceiling = kNoCeiling);
  void apply(const Step& step);

  // Nothing if the budget has run out. Steps that fill the grid are proof enough of one solution,
  // so a search is made only where they have not.
  std::optional<Verdict> verdict();
  // The same, whatever is on the board.
  std::optional<Verdict> search();
  // Once the verdict is `unique`.
  [[nodiscard]] const Digits& solution() const { return solution_; }

  Board board;
  Facts facts;

 private:
  std::optional<Move> find_by(int rung);
  Found find_in_houses(int rung);
  Found find_contradiction();
  [[nodiscard]] Step trial() const;

  const Budget& budget_;
  std::optional<Contradictions> contradictions_;
  int rungs_reached_ = 0;
  std::optional<Verdict> verdict_;
  bool gave_up_ = false;
  Digits solution_;
};

}  // namespace nonet::reason

// Of all the steps by one technique, the one that gets furthest.
#pragma once

#include <functional>
#include <optional>
#include <tuple>

#include "logic/moves.hpp"

namespace nonet::logic {

class Choice {
 public:
  Choice(const Board& board, Technique technique)
      : board_(board), technique_(technique), candidates_(board) {}

  [[nodiscard]] Technique technique() const { return technique_; }

  // A pattern that rules out `reach`, of which nothing need be left on the board. Between two that
  // get as far, the smaller `size` wins. Few do win, so a pattern is spelled out only then.
  void offer(const CandidateSet& reach, int size, const std::function<Pattern()>& pattern);
  // The same for a whole step, whose rating or type is its own.
  void offer_step(const CandidateSet& reach, int size, const std::function<Step()>& step);

  [[nodiscard]] std::optional<Move> take() { return std::move(best_); }

 private:
  // The least wins: the cells and the candidates left after all the singles, and the size.
  using Rank = std::tuple<int, int, int>;

  [[nodiscard]] Rank rank_of(const CandidateSet& doomed, int size) const;

  const Board& board_;
  Technique technique_;
  CandidateSet candidates_;
  std::optional<Move> best_;
  Rank best_rank_;
};

}  // namespace nonet::logic

// It goes back from the last move. One is needed if it takes away a candidate that stands in the
// way of a later one.
#include "variant/reason/needed.hpp"

#include <algorithm>
#include <utility>

namespace nonet::reason {
namespace {

// The candidates whose absence a step may rest on: all those of some cells, and some digits'
// places in some houses.
Candidates ground_of(const Step& step, const Rulebook& book) {
  Candidates ground(book.area);
  const auto add_cells = [&](const Part& part) {
    for (const Candidate candidate : part.candidates) ground[candidate.cell] = ~Mask{0};
  };
  const auto add_house = [&](int house, int digit) {
    for (const int cell : book.houses[house]) ground[cell] |= only(digit);
  };
  const auto add_houses = [&](const Part& part) {
    for (const int house : part.houses) {
      for (const Candidate candidate : part.candidates) add_house(house, candidate.digit);
    }
  };
  const auto& [base, cover, extra, chains] = step.pattern;
  if (step.technique == Technique::stale_marks || step.technique == Technique::last_value) {
    return ground;
  }
  base.houses.empty() || is_naked_set(step) ? add_cells(base) : add_houses(base);
  add_cells(cover);
  extra.houses.empty() ? add_cells(extra) : add_houses(extra);
  for (const Fact& fact : step.facts) {
    for (const int cell : fact.cells) ground[cell] = ~Mask{0};
  }
  for (const Chain& chain : chains) {
    for (const Link& link : chain) {
      if (link.parents.empty() || link.fact) continue;
      if (link.house && (link.holds || link.through != Technique::none)) {
        add_house(*link.house, link.candidate.digit);
      } else if (link.holds) {
        ground[link.candidate.cell] = ~Mask{0};
      }
    }
  }
  return ground;
}

class Trimmer {
 public:
  Trimmer(std::vector<Move> moves, const VariantPosition& start, const Rulebook& book, Facts& facts)
      : moves_(std::move(moves)), start_(start.candidates), book_(book), facts_(facts) {}

  std::vector<Step> run() {
    std::vector<bool> needed(moves_.size());
    Candidates in_the_way(book_.area);
    Candidates board = start_;
    for (const Move& move : moves_) strike(move.step.eliminations, board);
    for (std::size_t i = moves_.size(); i-- > 0;) {
      const Step& step = moves_[i].step;
      std::vector<Candidate> wanted;
      for (const Candidate lost : step.eliminations) {
        board[lost.cell] |= only(lost.digit);
        if ((in_the_way[lost.cell] & only(lost.digit)) != 0) wanted.push_back(lost);
      }
      needed[i] = !wanted.empty() || !step.placements.empty();
      if (needed[i]) add_premises(i, wanted, board, in_the_way);
    }
    std::vector<Step> steps;
    for (std::size_t i = 0; i < moves_.size(); ++i) {
      if (!needed[i]) continue;
      std::erase_if(moves_[i].step.eliminations, [&](Candidate lost) {
        const bool wanted = (in_the_way[lost.cell] & only(lost.digit)) != 0;
        return !wanted && can_recheck(moves_[i]) && !follows(moves_[i], {lost}, board);
      });
      strike(moves_[i].step.eliminations, board);
      steps.push_back(std::move(moves_[i].step));
    }
    return steps;
  }

 private:
  static void strike(const std::vector<Candidate>& lost, Candidates& board) {
    for (const auto [cell, digit] : lost) board[cell] &= ~only(digit);
  }

  static bool can_recheck(const Move& move) {
    return move.statement && move.step.pattern.extra.candidates.empty();
  }

  // Whether the move's statement alone gives its placement, and rules out `lost`.
  bool follows(const Move& move, const std::vector<Candidate>& lost, const Candidates& board) {
    const Statement& statement = facts_.statements[*move.statement];
    const Cells& cells = statement.fact.cells;
    if (!facts_.narrow_directly(statement, board)) return false;
    const auto left_in = [&](int cell) {
      return facts_.narrower.left[std::ranges::find(cells, cell) - cells.begin()] & board[cell];
    };
    const auto is_last = [&](Candidate own) { return left_in(own.cell) == only(own.digit); };
    const auto is_gone = [&](Candidate own) { return (left_in(own.cell) & only(own.digit)) == 0; };
    return std::ranges::all_of(move.step.placements, is_last) && std::ranges::all_of(lost, is_gone);
  }

  // Where it can, it puts back what each earlier move took, to see whether this one still follows.
  void add_premises(std::size_t index, const std::vector<Candidate>& wanted, Candidates board,
                    Candidates& in_the_way) {
    const Move& move = moves_[index];
    const Candidates ground = ground_of(move.step, book_);
    for (std::size_t i = index; i-- > 0;) {
      std::vector<Candidate> taken;
      for (const Candidate lost : moves_[i].step.eliminations) {
        if ((ground[lost.cell] & ~in_the_way[lost.cell] & only(lost.digit)) == 0) continue;
        taken.push_back(lost);
        board[lost.cell] |= only(lost.digit);
      }
      const bool is_tidying = moves_[i].step.technique == Technique::stale_marks;
      if (taken.empty() || (!is_tidying && can_recheck(move) && follows(move, wanted, board))) {
        continue;
      }
      strike(taken, board);
      for (const auto [cell, digit] : taken) in_the_way[cell] |= only(digit);
    }
  }

  std::vector<Move> moves_;
  const Candidates& start_;
  const Rulebook& book_;
  Facts& facts_;
};

}  // namespace

std::vector<Step> needed_steps(std::vector<Move> moves, const VariantPosition& start,
                               const Rulebook& book, Facts& facts) {
  return Trimmer(std::move(moves), start, book, facts).run();
}

}  // namespace nonet::reason

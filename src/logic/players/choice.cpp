#include "logic/players/choice.hpp"

#include "logic/scale.hpp"
#include "logic/techniques.hpp"

namespace nonet::logic {
namespace {

void place_singles(Board& board) {
  while (true) {
    if (const auto single = find_hidden_single(board)) {
      board.place(single->candidate.cell, single->candidate.digit);
      continue;
    }
    const CellSet naked = board.cells_of_size(1, 1);
    if (naked.empty()) return;
    board.place(naked.lowest(), board.candidates(naked.lowest()).lowest());
  }
}

}  // namespace

Choice::Rank Choice::rank_of(const CandidateSet& doomed, int size) const {
  Board after = board_;
  for (int digit = 1; digit <= 9; ++digit) {
    for (const int cell : doomed.cells_with(digit)) after.eliminate(cell, digit);
  }
  place_singles(after);
  return {after.empty_cells().size(), CandidateSet(after).size(), size};
}

void Choice::offer(const CandidateSet& reach, int size, const std::function<Pattern()>& pattern) {
  offer_step(reach, size, [&] {
    return Step{
        .technique = technique_, .difficulty = difficulty_of(technique_), .pattern = pattern()};
  });
}

void Choice::offer_step(const CandidateSet& reach, int size, const std::function<Step()>& step) {
  const CandidateSet doomed = reach & candidates_;
  if (doomed.empty()) return;
  const Rank rank = rank_of(doomed, size);
  if (best_ && rank >= best_rank_) return;
  best_rank_ = rank;
  best_ = {step(), reach};
  best_->step.eliminations = doomed.list();
}

}  // namespace nonet::logic

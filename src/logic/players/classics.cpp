// The Explainer's own techniques, with every pattern on offer and not only the first.

#include "logic/figure.hpp"
#include "logic/players/patterns.hpp"
#include "logic/techniques.hpp"

namespace nonet::logic {
namespace {

FigureVisitor offer_each(const Board& board, Choice& choice) {
  return [&board, &choice](const Figure& figure) {
    if (figure.technique == choice.technique()) {
      choice.offer(figure.doomed, figure.body.cells.size(),
                   [&] { return pattern_of(board, figure); });
    }
    return false;
  };
}

}  // namespace

void offer_locking(const Board& board, Choice& choice) {
  scan_locking(board, Changes::everywhere(), offer_each(board, choice));
}

// A set that lies in both a line and a box clears both.
void offer_naked_sets(const Board& board, Choice& choice, int size) {
  const FigureVisitor offer = offer_each(board, choice);
  scan_naked_sets(board, Changes::everywhere(), size, [&offer](Figure figure) {
    figure.houses = common_houses(figure.body.cells);
    figure.doomed.cells = common_peers(figure.body.cells);
    return offer(figure);
  });
}

void offer_hidden_sets(const Board& board, Choice& choice, int size) {
  scan_hidden_sets(board, Changes::everywhere(), size, offer_each(board, choice));
}

void offer_fish(const Board& board, Choice& choice, int size) {
  scan_fish(board, Changes::everywhere(), size, offer_each(board, choice));
}

void offer_wings(const Board& board, Choice& choice, int size) {
  scan_wings(board, Changes::everywhere(), size, [&choice](Step step, const Block& doomed) {
    choice.offer_step(doomed, 0, [&step] { return std::move(step); });
    return false;
  });
}

void offer_unique_loops(const Board& board, Choice& choice) {
  scan_unique_loops(board, [&choice](LoopStep found) {
    Step& step = found.step;
    if (step.technique != choice.technique()) return;
    const int size = 10 * step.difficulty.tenths + step.type;
    choice.offer_step(found.doomed, size, [&step] { return std::move(step); });
  });
}

void offer_bug(const Board& board, Choice& choice) {
  if (auto step = find_bug(board, Changes::everywhere())) {
    choice.offer_step(CandidateSet(step->eliminations), 0, [&step] { return std::move(*step); });
  }
}

}  // namespace nonet::logic

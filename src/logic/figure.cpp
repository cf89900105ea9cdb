#include "logic/figure.hpp"

#include "logic/scale.hpp"

namespace nonet::logic {

Pattern pattern_of(const Board& board, const Figure& figure) {
  return {.base = board.part(figure.body, figure.houses), .cover = board.part({}, figure.covers)};
}

FigureVisitor take_first(const Board& board, std::optional<Step>& step) {
  return [&board, &step](const Figure& figure) {
    step = {.technique = figure.technique,
            .difficulty = difficulty_of(figure.technique),
            .pattern = pattern_of(board, figure),
            .eliminations = board.list(figure.doomed)};
    return true;
  };
}

std::optional<Step> direct_step(const Board& board, const Figure& figure, Technique technique,
                                int house, int digit) {
  const CellSet before = board.cells_with(digit) & kCellsIn[house];
  const CellSet after = before - figure.doomed.cells;
  if (!before.several() || after.empty() || after.several()) return std::nullopt;
  Step step = {.technique = technique,
               .difficulty = difficulty_of(technique),
               .pattern = pattern_of(board, figure),
               .placements = {{after.lowest(), digit}}};
  step.pattern.extra = board.part({before - after, {digit}}, house_bit(house));
  return step;
}

}  // namespace nonet::logic

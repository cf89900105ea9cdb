#include <nonet/explain.hpp>

#include "logic/moves.hpp"
#include "logic/nested/nested_search.hpp"
#include "logic/players/repertoire.hpp"
#include "logic/reasoner.hpp"
#include "logic/techniques.hpp"

namespace nonet {
namespace {

// Settles a cell of the fewest candidates by what the search found.
Step trial(const logic::Board& board, Difficulty bound) {
  int cell = board.empty_cells().lowest();
  for (const int other : board.empty_cells()) {
    if (board.candidates(other).size() < board.candidates(cell).size()) cell = other;
  }
  return {.technique = Technique::trial,
          .difficulty = bound,
          .pattern = {.base = board.part({logic::CellSet::of(cell), DigitSet::all()})},
          .placements = {{cell, board.answer(cell)}}};
}

}  // namespace

std::vector<logic::Move> logic::make_moves(Board& board, const ExplainOptions& options) {
  Reasoner reasoner(board);
  const auto next_move = [&]() -> Move {
    if (const auto single = find_hidden_single(board)) return {step_of(*single)};
    if (options.style == Style::explainer) return {reasoner.next_step()};
    if (auto move = find_players_move(board)) return std::move(*move);
    return {reasoner.next_step(kNoCeiling, Technique::nishio)};
  };
  std::optional<NestedSearch> nested;
  if (options.nested) nested.emplace(*options.nested);
  std::vector<Move> moves;
  while (!board.solved()) {
    Step& step = moves.emplace_back(next_move()).step;
    if (step.difficulty.at_least && nested) step = nested->next_step(board);
    if (step.difficulty.at_least) step = trial(board, step.difficulty);
    board.apply(step);
    if (options.to_next_digit && !step.placements.empty()) break;
  }
  return moves;
}

void Position::apply(const Step& step) {
  for (const auto [cell, digit] : step.eliminations) candidates[cell].erase(digit);
  for (const auto [cell, digit] : step.placements) {
    placed[cell] = digit;
    candidates[cell] = {digit};
    for (const int peer : logic::kPeers[cell]) candidates[peer].erase(digit);
  }
}

Explanation explain(const Marks& puzzle, const ExplainOptions& options) {
  const Solution solution = solve(puzzle);
  if (solution.verdict != Verdict::unique) {
    return {solution.verdict, {puzzle.singles(), puzzle}, {}};
  }
  logic::Board board(puzzle, solution.grid);
  Explanation explanation = {Verdict::unique, board.position(), {}};
  for (logic::Move& move : logic::make_moves(board, options)) {
    explanation.steps.push_back(std::move(move.step));
  }
  return explanation;
}

Explanation explain(const Marks& puzzle) { return explain(puzzle, {}); }

Explanation hint(const Marks& puzzle) { return explain(puzzle, {.to_next_digit = true}); }

}  // namespace nonet

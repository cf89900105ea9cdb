// A hint is found on a tidy board, and then cut down to what its last step needs on the player's.

#include <nonet/hint.hpp>

#include <algorithm>
#include <iterator>

#include "logic/moves.hpp"
#include "logic/premises.hpp"
#include "logic/scale.hpp"

namespace nonet {
namespace {

using namespace logic;

// A blank of a plain puzzle has all nine digits, and nobody wrote those.
bool is_marked(DigitSet digits) { return digits != DigitSet::all(); }

Grid givens_of(const Marks& puzzle) {
  Grid givens = puzzle.singles();
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell].size() < 2 || !is_marked(puzzle[cell])) continue;
    for (const int peer : kPeers[cell]) {
      if (puzzle[cell].contains(givens[peer])) givens[peer] = 0;
    }
  }
  return givens;
}

// Marks are the player's, and may be wrong, unless the puzzle needs them to have one solution.
Solution solution_of(const Marks& puzzle, const Grid& givens) {
  const Solution solution = solve(givens);
  return solution.verdict == Verdict::multiple && puzzle != Marks(givens) ? solve(puzzle)
                                                                          : solution;
}

DigitSet digits_seen(const Grid& grid, int cell) {
  DigitSet digits;
  for (const int peer : kPeers[cell]) digits.insert(grid[peer]);
  return digits;
}

// Marks on only some of the empty cells are notes, such as a digit's two places in a box. A cell
// that entries have left no digit cannot be marked.
bool has_all_marks(const Game& game, const Grid& placed) {
  if (!game.marks) return false;
  for (int cell = 0; cell < kCells; ++cell) {
    const bool bare =
        placed[cell] == 0 && (*game.marks)[cell].empty() && !is_marked(game.puzzle[cell]);
    if (bare && digits_seen(placed, cell) != DigitSet::all()) return false;
  }
  return true;
}

Position position_of(const Game& game, const Grid& givens) {
  Position position = {givens, {}};
  for (int cell = 0; cell < kCells; ++cell) {
    if (givens[cell] == 0) position.placed[cell] = game.entries[cell];
  }
  const bool marks_count = has_all_marks(game, position.placed);
  for (int cell = 0; cell < kCells; ++cell) {
    DigitSet& digits = position.candidates[cell];
    if (position.placed[cell] != 0) {
      digits = {position.placed[cell]};
    } else if (marks_count && !(*game.marks)[cell].empty()) {
      digits = (*game.marks)[cell] & game.puzzle[cell];
    } else if (is_marked(game.puzzle[cell]) && !game.puzzle[cell].empty()) {
      digits = game.puzzle[cell];
    } else {
      digits -= digits_seen(position.placed, cell);
    }
  }
  return position;
}

std::vector<Mistake> mistakes_of(const Grid& entries, const Position& position,
                                 const Grid& solution) {
  std::vector<Mistake> mistakes;
  for (int cell = 0; cell < kCells; ++cell) {
    const int right = solution[cell];
    if (entries[cell] != 0 && entries[cell] != right) {
      mistakes.push_back({{cell, entries[cell]}, Mistake::Kind::entry});
    } else if (!(position.candidates[cell] | digits_seen(position.placed, cell)).contains(right)) {
      mistakes.push_back({{cell, right}, Mistake::Kind::mark});
    }
  }
  return mistakes;
}

CandidateSet marks_of(const Position& position) {
  CandidateSet marks;
  for (int cell = 0; cell < kCells; ++cell) {
    if (position.placed[cell] == 0) marks |= Block{CellSet::of(cell), position.candidates[cell]};
  }
  return marks;
}

// One for each digit that has stale marks.
std::vector<Move> tidying_moves(const Grid& placed, const CandidateSet& marks) {
  std::vector<Move> moves;
  for (int digit = 1; digit <= 9; ++digit) {
    Move move = {{Technique::stale_marks, difficulty_of(Technique::stale_marks)}};
    for (int cell = 0; cell < kCells; ++cell) {
      if (placed[cell] != digit || !kPeers[cell].meets(marks.cells_with(digit))) continue;
      move.step.pattern.base.candidates.push_back({cell, digit});
      move.reach |= Block{kPeers[cell], {digit}};
    }
    if (!move.reach.empty()) moves.push_back(std::move(move));
  }
  return moves;
}

// Goes back from the last move. One is needed if it takes away a mark that stands in the way of a
// later one, and that no other move would take away in time.
std::vector<Move> needed_moves(std::vector<Move> moves, const CandidateSet& marks) {
  std::vector<CandidateSet> left = {marks};  // Before each move, if all the earlier ones are made.
  for (Move& move : moves) {
    move.reach |= CandidateSet(move.step.eliminations);
    left.push_back(left.back() - move.reach);
  }
  std::vector<Move> needed;
  CandidateSet in_the_way;
  for (std::size_t i = moves.size(); i-- > 0;) {
    if (!needed.empty() && (in_the_way & left[i]).empty()) continue;
    // What a pattern shows is still there at its turn, however much it claims to be absent.
    in_the_way = (in_the_way - moves[i].reach) | (premises_of(moves[i].step) - left[i]);
    needed.push_back(std::move(moves[i]));
  }
  std::ranges::reverse(needed);
  return needed;
}

std::vector<Step> steps_to_next_digit(const Position& position, const Grid& solution, Style style) {
  Board board(position, solution);
  CandidateSet marks = marks_of(position);
  std::vector<Move> moves = tidying_moves(position.placed, marks);
  std::ranges::move(make_moves(board, {.style = style, .to_next_digit = true}),
                    std::back_inserter(moves));
  std::vector<Step> steps;
  for (Move& move : needed_moves(std::move(moves), marks)) {
    move.step.eliminations = (move.reach & marks).list();
    marks = marks - move.reach;
    steps.push_back(std::move(move.step));
  }
  return steps;
}

}  // namespace

Hint hint(const Game& game, Style style) {
  const Grid givens = givens_of(game.puzzle);
  const Solution solution = solution_of(game.puzzle, givens);
  Hint result = {solution.verdict, position_of(game, givens)};
  if (solution.verdict != Verdict::unique) return result;
  result.mistakes = mistakes_of(game.entries, result.start, solution.grid);
  if (result.mistakes.empty())
    result.steps = steps_to_next_digit(result.start, solution.grid, style);
  return result;
}

}  // namespace nonet

// A hint for a puzzle of any size and rules: the player's mistakes, or the way to the next digit.
#include <algorithm>
#include <utility>

#include "variant/reason/needed.hpp"
#include "variant/reason/reasoner.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet {
namespace reason {
namespace {

Mask digits_seen(const Rulebook& book, const Digits& placed, int cell) {
  Mask digits = 0;
  for (const int peer : book.peers[cell]) digits |= placed[peer] != 0 ? only(placed[peer]) : 0;
  return digits;
}

// Marks on only some of the empty cells are notes. A cell that has no digit left cannot be marked.
VariantPosition position_of(const VariantGame& game, const Rulebook& book) {
  VariantPosition position = start_of(game.puzzle);
  for (int cell = 0; cell < std::ssize(game.entries); ++cell) {
    if (position.placed[cell] != 0 || game.entries[cell] == 0) continue;
    position.placed[cell] = game.entries[cell];
    position.candidates[cell] = only(game.entries[cell]);
  }
  Candidates marked = position.candidates;
  bool marks_count = !game.marks.empty();
  for (int cell = 0; cell < book.area; ++cell) {
    if (position.placed[cell] != 0) continue;
    position.candidates[cell] &= ~digits_seen(book, position.placed, cell);
    if (!marks_count) continue;
    marked[cell] &= game.marks[cell];
    marks_count = game.marks[cell] != 0 || position.candidates[cell] == 0;
  }
  if (marks_count) position.candidates = std::move(marked);
  return position;
}

std::vector<Mistake> mistakes_of(const Digits& entries, const VariantPosition& position,
                                 const Rulebook& book, const Digits& solution) {
  std::vector<Mistake> mistakes;
  for (int cell = 0; cell < book.area; ++cell) {
    const int entry = entries.empty() ? 0 : entries[cell];
    const Mask excused = position.candidates[cell] | digits_seen(book, position.placed, cell);
    if (entry != 0 && entry != solution[cell]) {
      mistakes.push_back({{cell, entry}, Mistake::Kind::entry});
    } else if ((excused & only(solution[cell])) == 0) {
      mistakes.push_back({{cell, solution[cell]}, Mistake::Kind::mark});
    }
  }
  return mistakes;
}

// One for each digit that has stale marks.
std::vector<Move> tidying_moves(const VariantPosition& position, const Rulebook& book) {
  std::vector<Move> moves;
  for (int digit = 1; digit <= book.size; ++digit) {
    Step step = step_by(Technique::stale_marks);
    Candidates marks = position.candidates;
    for (int cell = 0; cell < book.area; ++cell) {
      if (position.placed[cell] != digit) continue;
      const std::size_t before = step.eliminations.size();
      for (const int peer : book.peers[cell]) {
        if ((marks[peer] & only(digit)) != 0) step.eliminations.push_back({peer, digit});
        marks[peer] &= ~only(digit);
      }
      if (step.eliminations.size() > before) step.pattern.base.candidates.push_back({cell, digit});
    }
    if (!step.eliminations.empty()) moves.push_back({std::move(step)});
  }
  return moves;
}

bool fits_its_grid(const VariantGame& game) {
  const std::size_t area = game.puzzle.candidates.size();
  const auto is_entry = [&](int digit) { return digit <= game.puzzle.size; };
  return (game.entries.empty() || game.entries.size() == area) &&
         (game.marks.empty() || game.marks.size() == area) &&
         std::ranges::all_of(game.entries, is_entry);
}

VariantHint classic_hint(const Marks& puzzle, const VariantGame& game, Style style) {
  Game classic = {puzzle};
  std::ranges::copy(game.entries, classic.entries.cells.begin());
  if (!game.marks.empty()) classic.marks = variant::marks_of(game.marks);
  auto [verdict, start, mistakes, steps] = hint(classic, style);
  return {verdict, widened(start), std::move(mistakes), std::move(steps)};
}

}  // namespace
}  // namespace reason

std::optional<VariantHint> hint(const VariantGame& game, Style style, const Budget& budget) {
  using namespace reason;
  if (why_invalid(game.puzzle) || !fits_its_grid(game)) return VariantHint();
  if (const auto classic = variant::as_classic(game.puzzle)) {
    return classic_hint(*classic, game, style);
  }
  const Rulebook book(game.puzzle);
  VariantHint found = {.start = position_of(game, book)};
  Reasoner reasoner(book, found.start, budget);
  const auto verdict = reasoner.search();
  if (!verdict) return std::nullopt;
  found.verdict = *verdict;
  if (verdict != Verdict::unique) return found;
  found.mistakes = mistakes_of(game.entries, found.start, book, reasoner.solution());
  if (!found.mistakes.empty() || reasoner.board.open == 0) return found;
  std::vector<Move> moves = tidying_moves(found.start, book);
  do {
    auto move = reasoner.next_move();
    if (!move) return std::nullopt;
    reasoner.apply(moves.emplace_back(std::move(*move)).step);
  } while (moves.back().step.placements.empty());
  found.steps = needed_steps(std::move(moves), found.start, book, reasoner.facts);
  narrate(found.steps, found.start, Names(book));
  return found;
}

}  // namespace nonet

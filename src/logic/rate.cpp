#include <algorithm>
#include <vector>

#include <nonet/rate.hpp>

#include "logic/nested/nested_search.hpp"
#include "logic/reasoner.hpp"
#include "logic/scale.hpp"
#include "logic/scorer.hpp"
#include "logic/techniques.hpp"

namespace nonet {
namespace {

Rating rate_solved(const Marks& puzzle, const Solution& solution, int ceiling,
                   logic::NestedSearch* nested = nullptr) {
  if (solution.verdict != Verdict::unique) return {.verdict = solution.verdict};
  logic::Board board(puzzle, solution.grid);
  logic::Reasoner reasoner(board);
  logic::Scorer scorer;
  while (!board.solved() && !scorer.rating().difficulty.at_least) {
    if (const auto single = logic::find_hidden_single(board)) {
      scorer.record(single->technique, {single->tenths, single->tenths > ceiling}, true);
      board.place(single->candidate.cell, single->candidate.digit);
    } else {
      Step step = reasoner.next_step(ceiling);
      if (step.difficulty.at_least && nested != nullptr) step = nested->next_step(board);
      step.difficulty.at_least |= step.difficulty.tenths > ceiling;
      scorer.record(step.technique, step.difficulty, !step.placements.empty());
      board.apply(step);
    }
  }
  return scorer.rating();
}

template <class Puzzle>
void rate_each(std::span<const Puzzle> puzzles, std::span<Rating> results, int ceiling) {
  // Too few to repay the start of a search in bulk.
  constexpr std::size_t kFew = 32;
  std::vector<Solution> solutions(std::min(puzzles.size(), results.size()));
  if (solutions.size() > kFew) solve(puzzles, solutions);
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    results[i] = solutions.size() > kFew ? rate_solved(puzzles[i], solutions[i], ceiling)
                                         : rate(puzzles[i], ceiling);
  }
}

}  // namespace

std::string_view name(Technique technique) {
  return logic::kScale[static_cast<std::size_t>(technique)].name;
}

std::string_view name(Band band) {
  constexpr std::array kNames = {"easy", "medium", "hard", "diabolical"};
  return kNames[static_cast<std::size_t>(band)];
}

std::string to_string(Difficulty difficulty) {
  return std::to_string(difficulty.tenths / 10) + '.' + std::to_string(difficulty.tenths % 10) +
         (difficulty.at_least ? "+" : "");
}

Rating rate(const Marks& puzzle, int ceiling) {
  return rate_solved(puzzle, solve(puzzle), ceiling);
}

Rating rate_nested(const Marks& puzzle, const Nested& nested) {
  logic::NestedSearch search(nested);
  return rate_solved(puzzle, solve(puzzle), kNoCeiling, &search);
}

void rate(std::span<const Grid> puzzles, std::span<Rating> results, int ceiling) {
  rate_each(puzzles, results, ceiling);
}

void rate(std::span<const Marks> puzzles, std::span<Rating> results, int ceiling) {
  rate_each(puzzles, results, ceiling);
}

}  // namespace nonet

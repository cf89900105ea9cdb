// Rating and explaining a puzzle of any size and rules. Classic 9x9 has a reasoner of its own.
#include <algorithm>
#include <utility>

#include "logic/scorer.hpp"
#include "variant/reason/reasoner.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet {

Rating rate(const Variant& puzzle, int most_tenths, const Budget& budget) {
  if (why_invalid(puzzle)) return {};
  if (const auto classic = variant::as_classic(puzzle)) return rate(*classic, most_tenths);
  const reason::Rulebook book(puzzle);
  reason::Reasoner reasoner(book, reason::start_of(puzzle), budget);
  logic::Scorer scorer;
  while (auto move = reasoner.next_move(most_tenths)) {
    Step& step = move->step;
    step.difficulty.at_least |= step.difficulty.tenths > most_tenths;
    scorer.record(step.technique, step.difficulty, !step.placements.empty());
    if (step.difficulty.at_least) break;
    reasoner.apply(step);
  }
  const auto verdict = reasoner.verdict();
  if (verdict == Verdict::unique) return scorer.rating();
  return {.verdict = verdict.value_or(Verdict::none), .gave_up = !verdict};
}

std::optional<VariantExplanation> explain(const Variant& puzzle, const ExplainOptions& options,
                                          const Budget& budget) {
  if (why_invalid(puzzle)) return VariantExplanation();
  if (const auto classic = variant::as_classic(puzzle)) {
    auto [verdict, start, steps] = explain(*classic, options);
    return VariantExplanation{verdict, reason::widened(start), std::move(steps)};
  }
  const reason::Rulebook book(puzzle);
  reason::Reasoner reasoner(book, reason::start_of(puzzle), budget);
  VariantExplanation explanation = {.start = reasoner.board.position};
  while (auto move = reasoner.next_move()) {
    const Step& step = explanation.steps.emplace_back(std::move(move->step));
    reasoner.apply(step);
    if (options.to_next_digit && !step.placements.empty()) break;
  }
  const auto verdict = reasoner.verdict();
  if (!verdict) return std::nullopt;
  explanation.verdict = *verdict;
  if (verdict != Verdict::unique) explanation.steps.clear();
  reason::narrate(explanation.steps, explanation.start, reason::Names(book));
  return explanation;
}

}  // namespace nonet

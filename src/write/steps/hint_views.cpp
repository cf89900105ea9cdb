#include "write/steps/hint_views.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "write/steps/views.hpp"

namespace nonet::write {
namespace {

// For a cell that is in no region, its row.
std::vector<int> boxes_of(std::span<const Candidate> candidates, const Names& names) {
  std::vector<int> boxes;
  for (const Candidate candidate : candidates) {
    const std::vector<int>& houses = names.book.houses_at[candidate.cell];
    const int box = houses.size() > 2 && names.book.is_region(houses[2]) ? houses[2] : houses[0];
    if (std::ranges::count(boxes, box) == 0) boxes.push_back(box);
  }
  return boxes;
}

std::vector<int> houses_to_look_at(const Step& step, const Names& names) {
  const auto& [base, cover, extra, chains] = step.pattern;
  if (!base.houses.empty()) return base.houses;
  if (!chains.empty()) return boxes_of({&chains[0][0].candidate, 1}, names);
  if (step.technique == Technique::stale_marks) return boxes_of(step.eliminations, names);
  return boxes_of(base.candidates.empty() ? extra.candidates : base.candidates, names);
}

std::string mistake_text(const Mistake& mistake, const Names& names, int level) {
  const auto [cell, digit] = mistake.candidate;
  const bool entry = mistake.kind == Mistake::Kind::entry;
  if (level < kWholeHint) {
    return fmt::format("Mistake: {} {}.", names.cell(cell),
                       entry ? "has a wrong entry" : "has lost a mark that it needs");
  }
  return entry ? fmt::format("Mistake: {} is not {}. Take that entry out.", names.cell(cell),
                             names.digit(digit))
               : fmt::format("Mistake: {} needs its {}. Put that mark back.", names.cell(cell),
                             names.digit(digit));
}

std::string mistakes_text(const VariantHint& hint, const Names& names, const HintStyle& style) {
  std::vector<Candidate> candidates;
  std::vector<std::string> lines;
  for (const Mistake& mistake : hint.mistakes) {
    candidates.push_back(mistake.candidate);
    lines.push_back(mistake_text(mistake, names, style.level));
  }
  if (style.level == 1)
    return fmt::format("Look for a mistake in {}.", names.houses(boxes_of(candidates, names)));
  if (style.drawn && style.level == kWholeHint) {
    lines.push_back('\n' + draw_mistakes(hint.start, hint.mistakes, names, style.colour));
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

std::string steps_text(const Story& story, const HintStyle& style) {
  if (style.level == kWholeHint) {
    return explanation_text(story, {.drawn = style.drawn, .colour = style.colour});
  }
  std::vector<std::string> lines;
  lines.reserve(story.steps.size());
  for (const Step& step : story.steps) {
    lines.push_back(fmt::format("{:>3}. {}: look at {}.", lines.size() + 1, name(step.technique),
                                where_to_look(step, story.names).name));
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace

Whereabouts where_to_look(const Step& step, const Names& names) {
  if (step.pattern.chains.empty() && !step.facts.empty() && step.facts[0].houses.empty()) {
    const Fact& fact = step.facts[0];
    const bool is_drawn = !names.book.puzzle.rules[fact.rules[0]].cells.empty();
    if (is_drawn) return {names.clue(fact.rules[0]), {fact.cells}};
  }
  const std::vector<int> houses = houses_to_look_at(step, names);
  Whereabouts found = {names.houses(houses), {}};
  for (const int house : houses) found.cells.push_back(names.book.houses[house]);
  return found;
}

std::string_view status_of(const VariantHint& hint) {
  if (hint.verdict != Verdict::unique) return name(hint.verdict);
  if (!hint.mistakes.empty()) return "mistake";
  return hint.steps.empty() ? "solved" : "ok";
}

std::string hint_text(const VariantHint& hint, const Names& names, const HintStyle& style) {
  if (!hint.mistakes.empty()) return mistakes_text(hint, names, style);
  if (hint.steps.empty()) return "The puzzle is solved.";
  if (style.level == 1) return fmt::format("Look at {}.", where_to_look(hint.steps[0], names).name);
  constexpr std::size_t kMostSteps = 10;
  constexpr std::size_t kFirstFew = 5;
  if (hint.steps.size() <= kMostSteps) return steps_text({names, hint.start, hint.steps}, style);
  return fmt::format("{}\n{} more steps lead to the next digit. The hint's JSON has them all.",
                     steps_text({names, hint.start, std::span(hint.steps).first(kFirstFew)}, style),
                     hint.steps.size() - kFirstFew);
}

}  // namespace nonet::write

#include "write/steps/hint_views.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "logic/english/words.hpp"
#include "write/steps/views.hpp"

namespace nonet::write {
namespace {

std::vector<int> boxes_of(std::span<const Candidate> candidates) {
  std::vector<int> boxes;
  for (const Candidate candidate : candidates) {
    const int box = kFirstBox + box_of(candidate.cell);
    if (std::ranges::count(boxes, box) == 0) boxes.push_back(box);
  }
  return boxes;
}

std::string whereabouts(const Step& step) { return logic::house_names(houses_to_look_at(step)); }

std::string mistake_text(const Mistake& mistake, int level) {
  const auto [cell, digit] = mistake.candidate;
  const bool entry = mistake.kind == Mistake::Kind::entry;
  if (level < kWholeHint) {
    return fmt::format("Mistake: {} {}.", cell_name(cell),
                       entry ? "has a wrong entry" : "has lost a mark that it needs");
  }
  return entry
             ? fmt::format("Mistake: {} is not {}. Take that entry out.", cell_name(cell), digit)
             : fmt::format("Mistake: {} needs its {}. Put that mark back.", cell_name(cell), digit);
}

std::string mistakes_text(const Hint& hint, const HintStyle& style) {
  std::vector<Candidate> candidates;
  std::vector<std::string> lines;
  for (const Mistake& mistake : hint.mistakes) {
    candidates.push_back(mistake.candidate);
    lines.push_back(mistake_text(mistake, style.level));
  }
  if (style.level == 1)
    return fmt::format("Look for a mistake in {}.", logic::house_names(boxes_of(candidates)));
  if (style.drawn && style.level == kWholeHint) {
    lines.push_back('\n' + draw_mistakes(hint.start, hint.mistakes, style.colour));
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace

std::vector<int> houses_to_look_at(const Step& step) {
  const Pattern& pattern = step.pattern;
  if (!pattern.base.houses.empty()) return {pattern.base.houses.begin(), pattern.base.houses.end()};
  if (!pattern.chains.empty()) return boxes_of({&pattern.chains[0][0].candidate, 1});
  if (step.technique == Technique::stale_marks) return boxes_of(step.eliminations);
  return boxes_of(pattern.base.candidates.empty() ? pattern.extra.candidates
                                                  : pattern.base.candidates);
}

std::string_view status_of(const Hint& hint) {
  if (hint.verdict != Verdict::unique) return name(hint.verdict);
  if (!hint.mistakes.empty()) return "mistake";
  return hint.steps.empty() ? "solved" : "ok";
}

std::string hint_text(const Hint& hint, const HintStyle& style) {
  if (!hint.mistakes.empty()) return mistakes_text(hint, style);
  if (hint.steps.empty()) return "The puzzle is solved.";
  if (style.level == 1) return fmt::format("Look at {}.", whereabouts(hint.steps[0]));
  if (style.level == kWholeHint) {
    return explanation_text({hint.verdict, hint.start, hint.steps},
                            {.drawn = style.drawn, .colour = style.colour, .to_the_end = false});
  }
  std::vector<std::string> lines;
  lines.reserve(hint.steps.size());
  for (const Step& step : hint.steps) {
    lines.push_back(fmt::format("{:>3}. {}: look at {}.", lines.size() + 1, name(step.technique),
                                whereabouts(step)));
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace nonet::write

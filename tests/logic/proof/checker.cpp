#include "logic/proof/checker.hpp"

#include "logic/proof/rules.hpp"

namespace nonet::proof {

std::string fault_in(const Step& step, const Position& position) try {
  require(step.placements.size() + (step.eliminations.empty() ? 0 : 1) == 1,
          "it must place one digit, or else eliminate");
  const auto require_open = [&](const Candidates& candidates) {
    for (const Candidate candidate : candidates) {
      require(is_open(position, candidate), "it names a candidate that is not on the board");
    }
  };
  require_open(step.placements);
  require_open(step.eliminations);
  if (step.technique != Technique::stale_marks) require_open(step.pattern.base.candidates);
  require_open(step.pattern.cover.candidates);
  require_open(step.pattern.extra.candidates);
  step.pattern.chains.empty() ? check_pattern(step, position) : check_chains(step, position);
  require(deserves_name(step), "the pattern is not of that name");
  return {};
} catch (const Fault& fault) {
  return fault.what();
}

std::string fault_in(std::span<const Step> steps, Position position) {
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const std::string fault = fault_in(steps[i], position);
    if (!fault.empty()) {
      return "step " + std::to_string(i + 1) + ", " + describe(steps[i]).title + ": " + fault;
    }
    position.apply(steps[i]);
  }
  return {};
}

}  // namespace nonet::proof

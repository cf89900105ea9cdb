// Chains and contradictions in English.
#include <algorithm>
#include <array>
#include <utility>

#include "logic/english/words.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet::reason {
namespace {

using logic::say;

std::string says(Candidate candidate, bool holds, const Names& names) {
  return say("{} is {}{}",
             {names.cell(candidate.cell), holds ? "" : "not ", names.digit(candidate.digit)});
}

// A sum that no clue states is set out once, after the reason, under a letter.
std::string label_of(const Step& step, int index, const Names& names) {
  const Fact& fact = step.facts[index];
  if (fact.houses.empty()) return names.clue(fact.rules[0]);
  const auto earlier = std::count_if(step.facts.begin(), step.facts.begin() + index,
                                     [](const Fact& other) { return !other.houses.empty(); });
  return (fact.total ? "sum " : "match ") + std::string(1, static_cast<char>('A' + earlier));
}

std::string ground_for(const Step& step, const Link& link, const Names& names) {
  if (link.fact) return label_of(step, *link.fact, names);
  if (!link.house) return "last candidate";
  if (link.holds) return "last place in " + names.house(*link.house);
  return say("it sees every {} of {}",
             {names.digit(link.candidate.digit), names.house(*link.house)});
}

std::string dead_end(const Step& step, const Names& names) {
  const auto& [candidates, houses] = step.pattern.extra;
  if (candidates.empty()) return label_of(step, 0, names) + " cannot hold";
  if (houses.empty()) return names.cell(candidates[0].cell) + " has no digit left";
  return say("{} has no place for {}", {names.house(houses[0]), names.digit(candidates[0].digit)});
}

// What a filled cell takes from its peers goes without saying.
std::string contradiction_sentence(const Step& step, const Names& names) {
  const Chain& chain = step.pattern.chains[0];
  std::string text = "If " + says(chain[0].candidate, true, names);
  std::string_view joint = ", then ";
  for (std::size_t i = 1; i < chain.size(); ++i) {
    const Link& link = chain[i];
    if (!link.holds && !link.fact && !link.house) continue;
    std::vector<Candidate> lost = {link.candidate};
    while (link.fact && i + 1 < chain.size() && chain[i + 1].fact == link.fact) {
      lost.push_back(chain[++i].candidate);
    }
    // Where a clue leaves a cell one digit, that is said at once.
    const bool settles = link.fact && i + 1 < chain.size() && chain[i + 1].holds &&
                         !chain[i + 1].house &&
                         cells_of(lost) == Cells{chain[i + 1].candidate.cell};
    const std::string claim = settles      ? says(chain[++i].candidate, true, names)
                              : link.holds ? says(link.candidate, true, names)
                                           : names.denial(lost, ", and ");
    text.append(std::exchange(joint, "; "))
        .append(say("{} ({})", {claim, ground_for(step, link, names)}));
  }
  return text + (joint == "; " ? "; and so " : ", then ") + dead_end(step, names) + '.';
}

void describe_contradiction(const Step& step, const Names& names, Description& words) {
  words.reason = say("To suppose that {} leads to a dead end: {}.",
                     {says(step.eliminations[0], true, names), dead_end(step, names)});
  for (int i = 0; i < std::ssize(step.facts); ++i) {
    const Fact& fact = step.facts[i];
    if (fact.houses.empty()) continue;
    words.reason +=
        say(" {}: {}.", {capitalised(label_of(step, i, names)),
                         fact.total ? sum_origin(fact, names) : leftovers_origin(fact, names)});
  }
  words.chains = {contradiction_sentence(step, names)};
}

}  // namespace

std::string leftovers_origin(const Fact& fact, const Names& names) {
  std::array<Cells, 2> sides;
  for (std::size_t i = 0; i < fact.cells.size(); ++i) {
    sides[fact.weights[i] > 0 ? 0 : 1].push_back(fact.cells[i]);
  }
  const std::span houses(fact.houses);
  const bool one_each = fact.cells.size() == 2;
  return say("the digits of {} are those of {}, so {} {} as {}",
             {names.houses(houses.first(houses.size() / 2)),
              names.houses(houses.last(houses.size() / 2)), names.cells(sides[0]),
              one_each ? "holds the same digit" : "hold the same digits", names.cells(sides[1])});
}

void describe_chain(const Step& step, const Names& names, Description& words) {
  if (step.technique == Technique::contradiction) return describe_contradiction(step, names, words);
  const Chain& chain = step.pattern.chains[0];
  words.reason =
      say("The chain shows that {} or {}. Either rules out the candidates above.",
          {says(chain.front().candidate, true, names), says(chain.back().candidate, true, names)});
  std::string text = "If " + says(chain[0].candidate, false, names);
  for (std::size_t i = 1; i < chain.size(); ++i) {
    text += (i == 1 ? ", then " : ", so ") + says(chain[i].candidate, chain[i].holds, names);
    if (chain[i].holds) text += " (" + ground_for(step, chain[i], names) + ')';
  }
  words.chains = {text + '.'};
}

}  // namespace nonet::reason

// Chains and contradictions in English.
#include <algorithm>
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

// `count` links have it in common.
std::string ground_for(const Step& step, const Link& link, std::size_t count, const Names& names) {
  const std::string& digit = names.digit(link.candidate.digit);
  const std::string sees = count > 1 ? "they see" : "it sees";
  if (link.through == Technique::required_digit) {
    return say("{} needs its {} in a cell that {}",
               {label_of(step, *link.fact, names), digit, sees});
  }
  if (link.fact) return label_of(step, *link.fact, names);
  if (!link.house) return "last candidate";
  if (link.holds) return "last place in " + names.house(*link.house);
  return say("{} every place for {} in {}", {sees, digit, names.house(*link.house)});
}

bool have_one_ground(const Link& a, const Link& b) {
  return !a.holds && !b.holds && a.fact == b.fact && a.house == b.house && a.through == b.through &&
         (a.through == Technique::none || a.candidate.digit == b.candidate.digit);
}

std::string dead_end(const Step& step, const Names& names) {
  const auto& [candidates, houses] = step.pattern.extra;
  if (candidates.empty()) return label_of(step, 0, names) + " cannot hold";
  if (houses.empty()) return names.cell(candidates[0].cell) + " has no digit left";
  return say("{} has no place for {}", {names.house(houses[0]), names.digit(candidates[0].digit)});
}

// What a filled cell takes from its peers goes without saying, unless a fact rests on it.
Chain links_to_tell(const Step& step) {
  const Chain& chain = step.pattern.chains[0];
  std::vector<bool> feeds_a_fact(chain.size(), step.pattern.extra.candidates.empty());
  for (const bool by_fact : {false, true}) {
    for (const Link& link : chain) {
      if (link.fact.has_value() != by_fact) continue;
      for (const int parent : link.parents) feeds_a_fact[parent] = by_fact;
    }
  }
  Chain told;
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const Link& link = chain[i];
    if (link.holds || link.fact || link.house || feeds_a_fact[i]) told.push_back(link);
  }
  return told;
}

std::string contradiction_sentence(const Step& step, const Names& names) {
  const Chain chain = links_to_tell(step);
  std::string text = "If " + says(chain[0].candidate, true, names);
  std::string_view joint = ", then ";
  for (std::size_t i = 1; i < chain.size(); ++i) {
    const Link& link = chain[i];
    std::vector<Candidate> lost = {link.candidate};
    while (i + 1 < chain.size() && have_one_ground(link, chain[i + 1])) {
      lost.push_back(chain[++i].candidate);
    }
    text += std::exchange(joint, "; ");
    text += link.holds ? says(link.candidate, true, names) : names.denial(lost, ", and ");
    if (link.holds || link.fact || link.house)
      text += " (" + ground_for(step, link, lost.size(), names) + ')';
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

void describe_chain(const Step& step, const Names& names, Description& words) {
  if (step.technique == Technique::contradiction) return describe_contradiction(step, names, words);
  const Chain& chain = step.pattern.chains[0];
  words.reason =
      say("The chain shows that {} or {}. Either rules out the candidates above.",
          {says(chain.front().candidate, true, names), says(chain.back().candidate, true, names)});
  std::string text = "If " + says(chain[0].candidate, false, names);
  for (std::size_t i = 1; i < chain.size(); ++i) {
    text += (i == 1 ? ", then " : ", so ") + says(chain[i].candidate, chain[i].holds, names);
    if (chain[i].holds) text += " (" + ground_for(step, chain[i], 1, names) + ')';
  }
  words.chains = {text + '.'};
}

}  // namespace nonet::reason

// Chains in English.

#include <algorithm>

#include "logic/english/words.hpp"

namespace nonet::logic {
namespace {

std::string says(const Link& link) { return statement(link.candidate, link.holds); }
std::string denies(const Link& link) { return statement(link.candidate, !link.holds); }

// An elimination by a rival needs no comment: a player sees it at once.
std::string justification(const Link& link) {
  if (link.proof) return say(" (proof {})", {std::to_string(*link.proof + 1)});
  if (link.through != Technique::none) {
    return say(" ({} in {})", {std::string(name(link.through)), house_name(*link.house)});
  }
  if (!link.holds) return {};
  return link.house ? say(" (last place in {})", {house_name(*link.house)}) : " (last candidate)";
}

std::string connective(const Chain& chain, int i) {
  const std::vector<int>& parents = chain[i].parents;
  if (parents.back() == i - 1) return i == 1 ? ", then " : ", so ";
  if (parents == chain[i - 1].parents) return " and ";
  return parents.size() > 1 ? "; also " : say("; and as {}, ", {says(chain[parents[0]])});
}

std::string cases_reason(const Step& step) {
  const std::vector<Chain>& chains = step.pattern.chains;
  std::vector<Candidate> cases;
  cases.reserve(chains.size());
  for (const Chain& chain : chains) cases.push_back(chain.front().candidate);
  const std::string outcome = says(chains[0].back());
  if (cases[0] == cases[1]) {
    return say("Whether or not {}, it follows that {}.", {statement(cases[0], true), outcome});
  }
  if (step.pattern.base.houses.empty()) {
    return say("{} is {}, and in each case {}.",
               {cell_name(cases[0].cell), names(digits_of(cases), "or"), outcome});
  }
  return say("The {} of {} is in {}, and in each case {}.",
             {names(digits_of(cases)), house_names(step.pattern.base.houses),
              names(cells_of(cases), "or"), outcome});
}

// Read backwards, a cycle holds with every statement denied.
std::string cycle_reason(const Chain& cycle) {
  std::vector<std::string> forwards;
  std::vector<std::string> backwards;
  for (const Link& link : std::span(cycle).first(cycle.size() - 1)) {
    (link.holds ? forwards : backwards).push_back(statement(link.candidate, true));
  }
  return say(
      "The chain below is a ring, so all its statements are true or all are false. Either {}; "
      "or else {}. Both cases rule out the candidates above.",
      {listed(forwards), listed(backwards)});
}

}  // namespace

std::string chain_reason(const Step& step) {
  const std::vector<Chain>& chains = step.pattern.chains;
  const Link& first = chains[0].front();
  if (chains.size() == 1 && first.holds == chains[0].back().holds) return cycle_reason(chains[0]);
  if (chains.size() == 1) {
    return say("To suppose that {} leads to the opposite, so {}.", {says(first), denies(first)});
  }
  if (first == chains[1].front()) {
    return say("If {}, then {} and also {}. That cannot be, so {}.",
               {says(first), says(chains[0].back()), says(chains[1].back()), denies(first)});
  }
  return cases_reason(step);
}

std::vector<std::string> chain_clauses(const Chain& chain) {
  std::vector<std::string> clauses = {"If " + says(chain.front())};
  for (int i = 1; i < std::ssize(chain); ++i) {
    clauses.push_back(connective(chain, i) + says(chain[i]) + justification(chain[i]));
  }
  clauses.back() += chain.size() == 1 ? ", there is nothing more to show." : ".";
  return clauses;
}

std::string chain_sentence(const Chain& chain) {
  std::string out;
  for (const std::string& clause : chain_clauses(chain)) out += clause;
  return out;
}

}  // namespace nonet::logic

// Each link must follow from its parents alone, and the step from the ends of its chains.

#include "logic/proof/checker.hpp"
#include "logic/proof/rules.hpp"

namespace nonet::proof {
namespace {

bool says_the_same(const Link& a, const Link& b) {
  return a.candidate == b.candidate && a.holds == b.holds;
}
bool contradicts(const Link& a, const Link& b) {
  return a.candidate == b.candidate && a.holds != b.holds;
}

// The board without the candidates that a link's parents deny.
Position without_parents(const Chain& chain, const Link& link, Position position) {
  for (const int parent : link.parents) {
    require(!chain[parent].holds, "a link counts a true parent as gone");
    position.candidates[chain[parent].candidate.cell].erase(chain[parent].candidate.digit);
  }
  return position;
}

// The list in which a link is all that is left, or which points at it.
Candidates alternatives(const Link& link, const Position& position) {
  return link.house ? places_of(position, *link.house, link.candidate.digit)
                    : options_of(position, link.candidate.cell);
}

// The lists of two from which a pair or an X-wing in `house` could be made.
std::vector<Candidates> pairs_for(Technique technique, const Position& position, int house,
                                  int digit) {
  std::vector<Candidates> lists;
  const auto add_places = [&](int in, int of) {
    for (int cell = 0; cell < kCells; ++cell) {
      if (lies_in(cell, in) && position.placed[cell] == of) return;
    }
    lists.push_back(places_of(position, in, of));
  };
  for (int i = 0; i < 9; ++i) {
    if (technique == Technique::hidden_pair) add_places(house, i + 1);
    if (technique == Technique::x_wing) add_places(house / 9 * 9 + i, digit);
  }
  for (int cell = 0; cell < kCells && technique == Technique::naked_pair; ++cell) {
    if (lies_in(cell, house) && position.placed[cell] == 0)
      lists.push_back(options_of(position, cell));
  }
  std::erase_if(lists, [](const Candidates& list) { return list.size() != 2; });
  return lists;
}

// Whether the pattern that a link names rules it out, on the board that its parents leave.
bool follows_through(const Link& link, const Position& left) {
  if (link.holds || !link.house) return false;
  if (link.through == Technique::pointing || link.through == Technique::claiming) {
    return is_box(*link.house) == (link.through == Technique::pointing) &&
           refutes(std::vector<Candidates>{alternatives(link, left)}, link.candidate);
  }
  const auto lists = pairs_for(link.through, left, *link.house, link.candidate.digit);
  for (std::size_t i = 0; i < lists.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (refutes(std::vector<Candidates>{lists[i], lists[j]}, link.candidate)) return true;
    }
  }
  return false;
}

// Whether a link's proof is a sound step on the board that its parents leave, and rules it out.
bool follows_by_proof(const Step& step, const Link& link, const Position& left) {
  require(*link.proof >= 0 && *link.proof < std::ssize(step.proofs), "a proof is missing");
  const Step& proof = step.proofs[*link.proof];
  require(!proof.pattern.chains.empty() && proof.technique == link.through,
          "a proof is not the chain that its link names");
  if (const std::string fault = fault_in(proof, left); !fault.empty()) {
    throw Fault("in proof " + std::to_string(*link.proof + 1) + ", " + fault);
  }
  const auto is_rival = [&](Candidate placed) { return rivals(placed, link.candidate); };
  return !link.holds && (has(proof.eliminations, link.candidate) ||
                         std::ranges::any_of(proof.placements, is_rival));
}

bool follows(const Step& step, const Chain& chain, const Link& link, const Position& position) {
  if (link.proof) return follows_by_proof(step, link, without_parents(chain, link, position));
  if (link.through != Technique::none) {
    return follows_through(link, without_parents(chain, link, position));
  }
  if (link.holds) {
    return alternatives(link, without_parents(chain, link, position)) == Candidates{link.candidate};
  }
  const Link& rival = chain[link.parents[0]];
  const int cell = link.candidate.cell;
  return link.parents.size() == 1 && rival.holds && rivals(rival.candidate, link.candidate) &&
         (link.house ? lies_in(cell, *link.house) && lies_in(rival.candidate.cell, *link.house)
                     : cell == rival.candidate.cell);
}

void check_links(const Step& step, const Chain& chain, const Position& position) {
  require(!chain.empty(), "a chain is empty");
  for (int i = 0; i < std::ssize(chain); ++i) {
    const Link& link = chain[i];
    require(is_open(position, link.candidate), "a link is not on the board");
    require(link.parents.empty() == (i == 0), "a chain must have one assumption, at its start");
    for (const int parent : link.parents)
      require(parent >= 0 && parent < i, "a parent comes too late");
    require(i == 0 || follows(step, chain, link, position), "a link does not follow");
  }
}

void require_result(const Step& step, Candidate candidate, bool holds) {
  require((holds ? step.placements : step.eliminations) == Candidates{candidate},
          "the result is not what the chains show");
}

// A ring is used in both directions, so the lists behind its links are tried in every way.
void check_ring(const Step& step, const Position& position) {
  std::vector<Candidates> lists;
  for (const Link& link : std::span(step.pattern.chains[0]).subspan(1)) {
    if (link.holds || link.through != Technique::none)
      lists.push_back(alternatives(link, position));
  }
  require_forced(lists, step);
}

void check_one_chain(const Step& step, const Position& position) {
  const Link& first = step.pattern.chains[0].front();
  const Link& last = step.pattern.chains[0].back();
  if (says_the_same(first, last)) return check_ring(step, position);
  if (contradicts(first, last)) return require_result(step, last.candidate, last.holds);
  require(!first.holds && last.holds, "the chain does not show that one of its ends is true");
  require_forced(std::vector<Candidates>{{first.candidate, last.candidate}}, step);
}

void check_cases(const Step& step, const Position& position) {
  const std::vector<Chain>& chains = step.pattern.chains;
  Candidates cases;
  for (const Chain& chain : chains) {
    require(says_the_same(chain.back(), chains[0].back()), "the cases end differently");
    if (chain.front().holds) cases.push_back(chain.front().candidate);
  }
  require_result(step, chains[0].back().candidate, chains[0].back().holds);
  if (chains.size() == 2 && contradicts(chains[0].front(), chains[1].front())) return;
  const auto [cell, digit] = chains[0].front().candidate;
  const std::vector<int>& houses = step.pattern.base.houses;
  std::ranges::sort(cases);
  require(cases ==
              (houses.empty() ? options_of(position, cell) : places_of(position, houses[0], digit)),
          "a case is missing");
}

}  // namespace

void check_chains(const Step& step, const Position& position) {
  const std::vector<Chain>& chains = step.pattern.chains;
  for (const Chain& chain : chains) check_links(step, chain, position);
  if (chains.size() == 1) return check_one_chain(step, position);
  if (!says_the_same(chains[0].front(), chains[1].front())) return check_cases(step, position);
  require(contradicts(chains[0].back(), chains[1].back()),
          "the chains do not contradict each other");
  require_result(step, chains[0].front().candidate, !chains[0].front().holds);
}

}  // namespace nonet::proof

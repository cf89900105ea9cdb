// A pattern claims that some cells have no other digits, or that some digits have no other places
// in some houses. What it claims to be absent is those cells and places, less what it shows.

#include "logic/premises.hpp"

namespace nonet::logic {
namespace {

CandidateSet whole_cells(const Part& part) {
  return Block{cells_of(part.candidates), DigitSet::all()};
}

CandidateSet whole_houses(const Part& part, DigitSet more_digits = {}) {
  CellSet cells;
  for (const int house : part.houses) cells |= kCellsIn[house];
  return Block{cells, digits_of(part.candidates) | more_digits};
}

// The houses that link the two colours.
CandidateSet colour_links(const Pattern& pattern) {
  CellSet cells;
  for (const CellSet house : kCellsIn) {
    if (house.meets(cells_of(pattern.base.candidates)) &&
        house.meets(cells_of(pattern.cover.candidates))) {
      cells |= house;
    }
  }
  return Block{cells, digits_of(pattern.base.candidates)};
}

// The subset or the locked digit beside a unique loop.
CandidateSet loop_cover(const Step& step) {
  const Part& cover = step.pattern.cover;
  if (step.type == 4) return whole_houses(cover);
  const bool hidden = cells_of(cover.candidates).meets(cells_of(step.eliminations));
  return hidden ? whole_houses(cover, digits_of(step.pattern.base.candidates)) : whole_cells(cover);
}

// The cell or the house whose candidates are the cases of a step with several chains.
CandidateSet other_cases(const Pattern& pattern) {
  std::vector<Candidate> cases;
  cases.reserve(pattern.chains.size());
  for (const Chain& chain : pattern.chains) cases.push_back(chain.front().candidate);
  if (cases.size() < 2 || cases[0] == cases[1]) return {};
  const Part part = {cases, pattern.base.houses};
  return (part.houses.empty() ? whole_cells(part) : whole_houses(part)) - CandidateSet(cases);
}

CandidateSet link_premises(const Chain& chain, const Link& link) {
  const auto [cell, digit] = link.candidate;
  Block alternatives;
  if (link.through == Technique::pointing || link.through == Technique::claiming) {
    alternatives = {kCellsIn[*link.house] - kPeers[cell], {digit}};
  } else if (link.through != Technique::none) {
    return CandidateSet::all();
  } else if (link.holds && link.house) {
    alternatives = {kCellsIn[*link.house] - CellSet::of(cell), {digit}};
  } else if (link.holds) {
    alternatives = {CellSet::of(cell), DigitSet::all() - DigitSet{digit}};
  }
  CandidateSet denied;
  for (const int parent : link.parents) denied.insert(chain[parent].candidate);
  return alternatives - denied;
}

CandidateSet chain_premises(const Pattern& pattern) {
  CandidateSet absent = other_cases(pattern);
  for (const Chain& chain : pattern.chains) {
    for (const Link& link : std::span(chain).subspan(1)) absent |= link_premises(chain, link);
  }
  return absent;
}

CandidateSet claimed(const Step& step) {
  using enum Technique;
  const auto& [base, cover, extra, chains] = step.pattern;
  switch (step.technique) {
    case stale_marks:
    case last_value: return {};
    case bug: return CandidateSet::all();
    case direct_pointing:
    case direct_claiming:
    case direct_hidden_pair:
    case direct_hidden_triple: return whole_houses(base) | whole_houses(extra);
    case naked_single:
    case naked_pair:
    case naked_triple:
    case naked_quad:
    case xy_wing:
    case xyz_wing:
    case aligned_pair:
    case aligned_triplet:
    case remote_pair:
    case sue_de_coq:
    case als_xz:
    case trial: return whole_cells(base) | whole_cells(cover) | whole_cells(extra);
    case unique_rectangle:
    case unique_loop: return whole_cells(base) | loop_cover(step);
    case hidden_rectangle: return whole_cells(extra) | whole_houses(cover);
    case w_wing: return whole_cells(base) | whole_houses(cover);
    case simple_colouring: return colour_links(step.pattern);
    default: return whole_houses(base);  // Hidden sets, and the patterns of one digit.
  }
}

}  // namespace

CandidateSet premises_of(const Step& step) {
  const auto& [base, cover, extra, chains] = step.pattern;
  if (!chains.empty()) return chain_premises(step.pattern);
  return claimed(step) - CandidateSet(base.candidates) - CandidateSet(cover.candidates) -
         CandidateSet(extra.candidates);
}

}  // namespace nonet::logic

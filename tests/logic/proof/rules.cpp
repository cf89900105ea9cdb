#include "logic/proof/rules.hpp"

namespace nonet::proof {
namespace {

bool can_pick(std::span<const Candidates> lists, Candidates& picked) {
  if (lists.empty()) return true;
  for (const Candidate next : lists.front()) {
    if (std::ranges::any_of(picked, [&](Candidate c) { return rivals(c, next); })) continue;
    picked.push_back(next);
    if (can_pick(lists.subspan(1), picked)) return true;
    picked.pop_back();
  }
  return false;
}

}  // namespace

std::set<int> cells_of(const Candidates& candidates) {
  std::set<int> cells;
  for (const Candidate candidate : candidates) cells.insert(candidate.cell);
  return cells;
}

std::set<int> digits_of(const Candidates& candidates) {
  std::set<int> digits;
  for (const Candidate candidate : candidates) digits.insert(candidate.digit);
  return digits;
}

bool is_open(const Position& position, Candidate candidate) {
  const auto [cell, digit] = candidate;
  return cell >= 0 && cell < kCells && position.placed[cell] == 0 &&
         position.candidates[cell].contains(digit);
}

Candidates options_of(const Position& position, int cell) {
  require(position.placed[cell] == 0, "it reasons about a filled cell");
  Candidates options;
  for (const int digit : position.candidates[cell]) options.push_back({cell, digit});
  return options;
}

Candidates places_of(const Position& position, int house, int digit) {
  require(house >= 0 && house < 27, "there is no such house");
  Candidates places;
  for (int cell = 0; cell < kCells; ++cell) {
    if (!lies_in(cell, house)) continue;
    require(position.placed[cell] != digit, "it seeks a place for a digit that is placed");
    if (is_open(position, {cell, digit})) places.push_back({cell, digit});
  }
  return places;
}

bool refutes(std::span<const Candidates> lists, Candidate assumed) {
  Candidates picked = {assumed};
  return !can_pick(lists, picked);
}

void require_forced(std::span<const Candidates> lists, const Step& step) {
  for (const Candidate doomed : step.eliminations) {
    require(refutes(lists, doomed), "an elimination does not follow");
  }
  for (const Candidate placed : step.placements) {
    std::vector<Candidates> without(lists.begin(), lists.end());
    for (Candidates& list : without) std::erase(list, placed);
    Candidates picked;
    require(!can_pick(without, picked), "the placement does not follow");
  }
}

}  // namespace nonet::proof

#include "variant/reason/rulebook.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "variant/rules/rules.hpp"

namespace nonet {
namespace reason {
namespace {

// Such a rule also gives each cell the peers of its copy, which nobody sees at a glance.
bool makes_copies(Rule::Kind kind) {
  return kind == Rule::Kind::clone || kind == Rule::Kind::palindrome;
}

variant::Relation turned_round(const variant::Relation& relation, int size) {
  variant::Relation back{};
  for (int digit = 1; digit <= size; ++digit) {
    for (const int bit : bits_of(relation[digit - 1])) back[bit] |= only(digit);
  }
  return back;
}

}  // namespace

// The rules are stated one at a time, to see which says what.
Rulebook::Rulebook(const Variant& variant)
    : puzzle(variant), size(puzzle.size), area(size * size), houses_at(area), sight_(area * area) {
  variant::Model model(puzzle);
  regions_end = static_cast<int>(model.houses.size());
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule) {
    const Rule& stated = puzzle.rules[rule];
    std::ranges::fill(model.candidates, up_to(size));
    if (makes_copies(stated.kind)) {
      variant::Model aside = model;
      variant::type_of(stated.kind).impose(stated, aside);
      model.links = std::move(aside.links);
    } else {
      variant::type_of(stated.kind).impose(stated, model);
    }
    house_rules_.resize(model.houses.size() - regions_end, rule);
    take_statements(rule, model);
  }
  peers = std::move(model.peers);
  houses = std::move(model.houses);
  std::ranges::sort(houses.begin() + 2 * size, houses.begin() + regions_end, {},
                    [](const Cells& region) { return region[0]; });
  for (Cells& cells : houses_at) cells.reserve(4);
  for (int house = 0; house < std::ssize(houses); ++house) {
    for (const int cell : houses[house]) houses_at[cell].push_back(house);
  }
  for (int cell = 0; cell < area; ++cell) {
    for (const int peer : peers[cell]) sight_[cell * area + peer] = 1;
  }
  for (Statement& clue : clues) {
    if (clue.kind == Statement::Kind::sum) clue = sum_of(std::move(clue.fact));
  }
}

void Rulebook::take_statements(int rule, variant::Model& model) {
  using enum Statement::Kind;
  for (int cell = 0; cell < area; ++cell) {
    if (model.candidates[cell] == up_to(size)) continue;
    clues.push_back({digits, {.rules = {rule}, .cells = {cell}}, model.candidates[cell]});
  }
  take_links(rule, std::exchange(model.links, {}), model);
  for (const variant::Equation& equation : std::exchange(model.equations, {})) {
    Fact fact = {.rules = {rule}, .total = equation.total};
    for (const auto [cell, weight] : equation.terms) {
      fact.cells.push_back(cell);
      fact.weights.push_back(weight);
    }
    clues.push_back({sum, std::move(fact)});
  }
  for (const auto& constraint : std::exchange(model.customs, {})) {
    const Fact fact = {.rules = {rule}, .cells = variant::each_once(constraint->cells())};
    clues.push_back({.kind = custom, .fact = fact, .custom = constraint});
  }
}

// A rule with many links has a statement for each cell, with all that it says of its partners.
void Rulebook::take_links(int rule, const std::vector<variant::Link>& links,
                          const variant::Model& model) {
  std::map<int, Statement> by_cell;
  const auto add = [&](int cell, int partner, variant::Relation relation) {
    const Statement fresh = {.kind = Statement::Kind::links,
                             .fact = {.rules = {rule}, .cells = {cell}},
                             .is_one_of_many = links.size() > 1};
    Statement& hub = by_cell.try_emplace(cell, fresh).first->second;
    const bool differ = model.sees(cell, partner);
    const auto place = std::ranges::find(hub.fact.cells, partner) - hub.fact.cells.begin();
    if (place == std::ssize(hub.fact.cells)) {
      hub.fact.cells.push_back(partner);
      hub.relations.push_back(relation);
    }
    for (int digit = 1; digit <= model.size; ++digit) {
      hub.relations[place - 1][digit - 1] &= relation[digit - 1] & ~(differ ? only(digit) : 0);
    }
  };
  for (const variant::Link& link : links) {
    add(link.first, link.second, link.relation);
    if (links.size() > 1) add(link.second, link.first, turned_round(link.relation, size));
  }
  for (auto& [cell, hub] : by_cell) clues.push_back(std::move(hub));
}

bool Rulebook::sees_all(int cell, const Cells& others) const {
  return std::ranges::all_of(others, [&](int other) { return sees(cell, other); });
}

bool Rulebook::all_differ(const Cells& cells) const {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!sees(cells[i], cells[j])) return false;
    }
  }
  return true;
}

Statement Rulebook::sum_of(Fact fact) const {
  Cells& cells = fact.cells;
  std::vector<int>& weights = fact.weights;
  std::vector<int> ends;
  for (int start = 0; start < std::ssize(cells); start = ends.back()) {
    int end = start + 1;
    for (int i = end; i < std::ssize(cells) && end - start < size; ++i) {
      const auto is_peer = [&](int member) { return sees(cells[i], member); };
      if (weights[i] != weights[start]) continue;
      if (!std::all_of(cells.begin() + start, cells.begin() + end, is_peer)) continue;
      std::rotate(cells.begin() + end, cells.begin() + i, cells.begin() + i + 1);
      std::rotate(weights.begin() + end, weights.begin() + i, weights.begin() + i + 1);
      ++end;
    }
    ends.push_back(end);
  }
  return {.kind = Statement::Kind::sum, .fact = std::move(fact), .group_ends = std::move(ends)};
}

}  // namespace reason

Geometry geometry_of(const Variant& puzzle) {
  reason::Rulebook book(puzzle);
  return {std::move(book.houses), std::move(book.peers)};
}

void VariantPosition::apply(const Step& step, const Geometry& geometry) {
  for (const auto [cell, digit] : step.eliminations) candidates[cell] &= ~variant::only(digit);
  for (const auto [cell, digit] : step.placements) {
    placed[cell] = digit;
    candidates[cell] = variant::only(digit);
    for (const int peer : geometry.peers[cell]) candidates[peer] &= ~variant::only(digit);
  }
}

}  // namespace nonet

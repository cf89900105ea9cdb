#include "variant/engine/model.hpp"

#include <algorithm>

namespace nonet::variant {

Equation& Equation::add(std::span<const int> cells, int weight) {
  for (const int cell : cells) {
    const auto term = std::ranges::find(terms, cell, &Term::cell);
    if (term == terms.end()) {
      terms.push_back({cell, weight});
    } else {
      term->weight += weight;
      if (term->weight == 0) terms.erase(term);
    }
  }
  return *this;
}

Equation& Equation::add(const Equation& other, int times) {
  for (const auto [cell, weight] : other.terms) add(cell, times * weight);
  total += times * other.total;
  return *this;
}

Model::Model(const Variant& variant)
    : puzzle(variant),
      size(puzzle.size),
      candidates(puzzle.candidates),
      peers(candidates.size()),
      sight_(candidates.size()) {
  for (Cells& cells : peers) cells.reserve(4 * size);
  // A region may be a row or a column again.
  for (Cells& house : houses_of(puzzle)) {
    if (std::ranges::find(houses, house) != houses.end()) continue;
    for (const int cell : house) {
      for (const int other : house) {
        if (other == cell || sight_[cell][other]) continue;
        sight_[cell][other] = true;
        peers[cell].push_back(other);
      }
    }
    houses.push_back(std::move(house));
  }
}

void Model::differ(int a, int b) {
  if (a == b) return forbid_all();
  if (sees(a, b)) return;
  has_loose_peers_ = true;
  sight_[a][b] = sight_[b][a] = true;
  peers[a].push_back(b);
  peers[b].push_back(a);
}

bool Model::all_differ(const Cells& cells) {
  if (std::ssize(cells) > size) {
    forbid_all();
    return false;
  }
  const bool had_loose_peers = has_loose_peers_;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) differ(cells[i], cells[j]);
  }
  if (std::ssize(cells) == size) {
    has_loose_peers_ = had_loose_peers;
    Cells house = each_once(cells);
    const bool is_new = std::ranges::find(houses, house) == houses.end();
    if (is_new && std::ssize(house) == size) houses.push_back(std::move(house));
  }
  return true;
}

void Model::relate(int a, int b, const Relation& relation) {
  Mask with_itself = 0;
  for (int digit = 1; digit <= size; ++digit) with_itself |= relation[digit - 1] & only(digit);
  if (a == b) return restrict(a, with_itself);
  if (with_itself == 0) differ(a, b);
  links.push_back({a, b, relation});
}

void Model::equate(Equation equation) {
  if (!equation.terms.empty()) {
    equations.push_back(std::move(equation));
  } else if (equation.total != 0) {
    forbid_all();
  }
}

// If some lines hold all but one of as many further houses, the rest of their cells is a house too.
void Model::add_leftover_houses() {
  const int usual = 2 * size + (box_rows(size) > 1 ? size : 0);
  for (int lines = 2; lines <= size && lines - 1 <= std::ssize(houses) - usual; ++lines) {
    for (int first = 0; first < 2 * size; ++first) {
      if (first % size + lines > size) continue;
      std::vector<bool> left(candidates.size());
      const auto is_left = [&](int cell) -> bool { return left[cell]; };
      for (int line = first; line < first + lines; ++line) {
        for (const int cell : houses[line]) left[cell] = true;
      }
      int taken = 0;
      for (const Cells& house : std::span(houses).subspan(usual)) {
        if (!std::ranges::all_of(house, is_left)) continue;
        for (const int cell : house) left[cell] = false;
        ++taken;
      }
      Cells rest;
      for (int cell = 0; taken == lines - 1 && cell < size * size; ++cell) {
        if (left[cell]) rest.push_back(cell);
      }
      all_differ(rest);
    }
  }
}

Relation Model::relation(const std::function<bool(int, int)>& allows) const {
  Relation relation{};
  for (int a = 1; a <= size; ++a) {
    for (int b = 1; b <= size; ++b) relation[a - 1] |= allows(a, b) ? only(b) : 0;
  }
  return relation;
}

bool Model::is_marked(Rule::Kind kind, const Cells& cells) const {
  return std::ranges::any_of(puzzle.rules, [&](const Rule& rule) {
    return rule.kind == kind && std::ranges::is_permutation(rule.cells, cells);
  });
}

}  // namespace nonet::variant

// Random puzzles that have few enough grids for the slow solver.
#pragma once

#include <numeric>

#include "grid/random.hpp"
#include "variant/referee.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::test {

// A full grid, with its digits in a random order.
inline Variant::Digits shuffled_grid(int n, Random& random) {
  Numbers digits(n);
  std::iota(digits.begin(), digits.end(), 1);
  random.shuffle(digits);
  const int rows = variant::box_rows(n);
  Variant::Digits grid;
  for (int cell = 0; cell < n * n; ++cell) {
    grid.push_back(digits[(cell / n % rows * (n / rows) + cell / n / rows + cell % n) % n]);
  }
  return grid;
}

// All is given but the first `open` cells.
inline Variant with_open_start(const Variant::Digits& grid, int n, int open) {
  Variant puzzle(n);
  for (int cell = open; cell < n * n; ++cell) puzzle.give(cell, grid[cell]);
  return puzzle;
}

// A king's walk in the top rows, which may cross itself or close.
inline Numbers random_walk(int n, int length, Random& random) {
  Numbers cells = {random.below(2 * n)};
  while (std::ssize(cells) < length) {
    const int row = cells.back() / n + random.below(3) - 1;
    const int column = cells.back() % n + random.below(3) - 1;
    const auto next = variant::cell_at({row, column}, n);
    if (next && *next != cells.back()) cells.push_back(*next);
  }
  return cells;
}

inline Rule random_rule(Rule::Kind kind, int n, Random& random) {
  using variant::Shape;
  const variant::RuleType& type = variant::type_of(kind);
  const auto walk = [&](int least, int most) {
    return random_walk(n, least + random.below(most - least + 1), random);
  };
  Rule rule = {kind};
  const int place = random.below(n);
  switch (type.shape) {
    case Shape::cell: rule.cells = walk(1, 1); break;
    case Shape::pair: rule.cells = walk(2, 2); break;
    case Shape::group: rule.cells = walk(1, 4); break;
    case Shape::line: rule.cells = walk(2, 6); break;
    case Shape::quadruple:
      rule.cells = {place % (n - 1), place % (n - 1) + 1, place % (n - 1) + n,
                    place % (n - 1) + n + 1};
      for (int i = random.below(4); i >= 0; --i) rule.more.push_back(1 + random.below(n));
      break;
    case Shape::clone: rule = {kind, walk(2, 2), {}, walk(2, 2)}; break;
    case Shape::arrow:
      rule.more = walk(2, 6);
      rule.cells = {rule.more[0]};
      if (n <= 9 && rule.more.size() > 4) rule.cells.push_back(rule.more[0] + 1);
      break;
    case Shape::diagonal:
      rule.cells = variant::ray({0, place}, {1, 1 - 2 * random.below(2)}, n);
      break;
    case Shape::outside:
      rule.cells = random.below(2) == 0 ? variant::ray({0, place}, {1, 0}, n)
                                        : variant::ray({place % 2, n - 1}, {0, -1}, n);
      break;
    default: break;
  }
  if (type.value == variant::Valued::always ||
      (type.value == variant::Valued::maybe && place > 0)) {
    const bool small =
        type.shape == Shape::pair || kind == Rule::Kind::whispers || kind == Rule::Kind::skyscraper;
    rule.value = random.below(small ? 5 : 2 + n * static_cast<int>(rule.cells.size()) * 2 / 3);
    if (kind == Rule::Kind::xv) rule.value = 5 + 5 * random.below(2);
  }
  return rule;
}

// One that `grid` obeys, if a few tries find it.
inline Rule fitting_rule(Rule::Kind kind, const Variant::Digits& grid, int n, Random& random) {
  Variant puzzle(n);
  for (int tries = 0; tries < 200; ++tries) {
    puzzle.rules = {random_rule(kind, n, random)};
    if (puzzle.rules[0].cells.empty() || Referee(puzzle, grid).accepts()) break;
  }
  return puzzle.rules[0];
}

inline Rule::Kind random_mark_kind(Random& random) {
  const int first = static_cast<int>(Rule::Kind::killer_cage);
  const int kinds = static_cast<int>(variant::kRuleTypes.size());
  return static_cast<Rule::Kind>(first + random.below(kinds - first));
}

}  // namespace nonet::test

// Random puzzles that have few enough grids for the slow solver.
#pragma once

#include <array>
#include <numeric>
#include <string>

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

inline Rule::Kind random_mark_kind(Random& random) {
  while (true) {
    const auto kind = static_cast<Rule::Kind>(random.below(variant::kRuleTypes.size()));
    if (!variant::is_for_whole_grid(kind)) return kind;
  }
}

inline std::string random_pattern(int depth, Random& random) {
  constexpr std::array kAtoms = {".", ".", "1", "2", "[1-3]", "[^2]", "[^13-4]"};
  constexpr std::array kTimes = {"", "", "*", "+", "?", "{2}", "{0,2}", "{2,}"};
  std::string pattern;
  for (int i = random.below(3); i >= 0; --i) {
    const bool nests = depth > 0 && random.below(3) == 0;
    const std::string first = nests ? random_pattern(depth - 1, random) : "";
    pattern += nests ? '(' + first + '|' + random_pattern(depth - 1, random) + ')'
                     : kAtoms[random.below(kAtoms.size())];
    pattern += kTimes[random.below(kTimes.size())];
  }
  return pattern;
}

// What `more` holds in the rules that came after those of f-puzzles.
inline Numbers random_more(variant::More more, int length, int n, Random& random) {
  using enum variant::More;
  const auto some = [&](int count, int least, int most) {
    Numbers numbers(count);
    for (int& number : numbers) number = least + random.below(most - least + 1);
    return numbers;
  };
  Numbers numbers;
  switch (more) {
    case digits: return some(1 + random.below(3), 1, n);
    case counted_digits:
      return {random.below(3), 1 + random.below(n), random.below(2), 1 + random.below(n)};
    case weights: return some(random.below(2) * length, -2, 3);
    case breaks: return variant::each_once(some(random.below(3), 0, length));
    case lengths: return length < 2 ? Numbers{length} : Numbers{length / 2, length - length / 2};
    case groups:
      numbers.resize(2 + random.below(std::min(n, 5) - 1));
      for (int bit = 0; bit < n - n / 8; ++bit) numbers[bit % numbers.size()] |= 1 << bit;
      return numbers;
    case table:
      numbers.resize(n);
      for (int i = 0; i < n * n; ++i) numbers[i / n] |= (random.below(4) > 0 ? 1 : 0) << i % n;
      return numbers;
    default: return {};
  }
}

inline Rule random_rule(Rule::Kind kind, int n, Random& random);

inline void finish_further_rule(Rule& rule, int n, Random& random) {
  using enum Rule::Kind;
  const Rule::Kind kind = rule.kind;
  if (kind == value_indexer || kind == count_distinct || kind == same_values) {
    rule.cells = random_walk(n, 4 + 2 * random.below(2), random);
  }
  rule.more = random_more(variant::type_of(kind).more, rule.cells.size(), n, random);
  if (kind == same_values) rule.value = rule.cells.size() / (1 + random.below(2));
  if (kind == sum_line || kind == sum_loop) rule.value = 1 + random.below(2 * n);
  if (kind == lockout && rule.value) rule.value = random.below(4);
  if (kind == hidden_skyscraper || kind == numbered_room) rule.value = 1 + random.below(n);
  if (kind == full_rank || kind == tied_rank) rule.value = 1 + random.below(4 * n);
  if (kind == connected && rule.value) rule.value = n * (2 + random.below(2));
  if (kind == regex) rule.pattern = random_pattern(1, random);
  for (int i = 0; kind == automaton && i < 8; ++i) {
    const auto digits = static_cast<std::uint32_t>(random.below(2 << n));
    rule.machine.moves.push_back({random.below(3), random.below(3), digits});
    rule.machine.starts = {0, random.below(3)};
    rule.machine.accepting = {random.below(3)};
  }
  for (int i = 0; (kind == all_of || kind == any_of) && i < 2; ++i) {
    rule.parts.push_back(random_rule(random_mark_kind(random), n, random));
  }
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
  if (kind >= Rule::Kind::lockout) finish_further_rule(rule, n, random);
  return rule;
}

// One that `grid` obeys, if a few tries find it.
inline Rule fitting_rule(Rule::Kind kind, const Variant::Digits& grid, int n, Random& random) {
  Variant puzzle(n);
  for (int tries = 0; tries < 200; ++tries) {
    puzzle.rules = {random_rule(kind, n, random)};
    if (kind < Rule::Kind::killer_cage || Referee(puzzle, grid).accepts()) break;
  }
  return puzzle.rules[0];
}

}  // namespace nonet::test

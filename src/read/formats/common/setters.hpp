// What the readers of ISS's text and of Sudoku Maker's links both need.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "base/characters.hpp"
#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet::read {

// The rule for a line, with the table of `allows(digit, next_digit)`.
inline Rule pairs_rule(const variant::Cells& line, int size, const auto& allows) {
  Rule rule = {Rule::Kind::pairs, line, {}, std::vector<int>(size)};
  for (int a = 1; a <= size; ++a) {
    for (int b = 1; b <= size; ++b) rule.more[a - 1] |= allows(a, b) ? variant::only(b) : 0;
  }
  return rule;
}

inline Rule equal_sums_rule(const std::vector<variant::Cells>& lists) {
  Rule rule = {Rule::Kind::equal_sums};
  for (const variant::Cells& list : lists) {
    rule.cells.insert(rule.cells.end(), list.begin(), list.end());
    rule.more.push_back(static_cast<int>(list.size()));
  }
  return rule;
}

// A rule of parts is at all of their cells.
inline Rule compound_rule(Rule::Kind kind, std::vector<Rule> parts) {
  variant::Cells cells;
  for (const Rule& part : parts) cells.insert(cells.end(), part.cells.begin(), part.cells.end());
  return {.kind = kind, .cells = variant::each_once(cells), .parts = std::move(parts)};
}

// The four cells below and right of a point, or none if they are not all in the grid.
inline variant::Cells square_from(variant::Point corner, int size) {
  const auto first = variant::cell_at(corner, size);
  const auto last = variant::cell_at(corner + variant::Point{1, 1}, size);
  return first && last ? variant::Cells{*first, *first + 1, *last - 1, *last} : variant::Cells();
}

// "1203" as 1, 2, 0, 3. Any other character than a figure or a letter is -1.
inline std::vector<int> said_numbers(std::string_view text) {
  std::vector<int> numbers;
  for (const char c : text) {
    numbers.push_back(is_digit(c) ? c - '0' : is_letter(c) ? (c | ' ') - 'a' + 10 : -1);
  }
  return numbers;
}

}  // namespace nonet::read

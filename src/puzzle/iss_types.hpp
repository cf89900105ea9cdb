// The types of the Interactive Sudoku Solver (ISS) that are each one kind of rule, as reading and
// writing its text both need them.
#pragma once

#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet::iss {

// The kind's shape says what the arguments are: its value if it takes one, and then its cells.
struct Type {
  std::string_view name;
  Rule::Kind kind;
};

inline constexpr auto kPlainTypes = [] {
  using enum Rule::Kind;
  return std::to_array<Type>({
      {"AntiKnight", antiknight},
      {"AntiKing", antiking},
      {"AntiTaxicab", antitaxicab},
      {"DutchFlatmates", dutch_flatmates},
      {"AllDifferent", extra_region},
      {"Thermo", thermometer},
      {"Palindrome", palindrome},
      {"Between", between_line},
      {"Renban", renban},
      {"Whisper", whispers},
      {"Zipper", zipper_line},
      {"DoubleArrow", double_arrow},
      {"Lockout", lockout},
      {"SumLine", sum_line},
      {"ValueIndexing", value_indexer},
      {"Lunchbox", lunchbox},
      {"RellikCage", rellik_cage},
      {"EqualityCage", equality_cage},
      {"SameValues", same_values},
      {"CountingCircles", counting_circles},
      {"CountDistinct", count_distinct},
      {"XSum", x_sum},
      {"Skyscraper", skyscraper},
      {"HiddenSkyscraper", hidden_skyscraper},
      {"NumberedRoom", numbered_room},
      {"FullRank", full_rank},
  });
}();

// Low, middle and high, of nine digits.
inline std::vector<int> thirds() { return {0b000'000'111, 0b000'111'000, 0b111'000'000}; }

// The digits with each remainder.
inline std::vector<int> remainders(int modulus, int size) {
  std::vector<int> groups(modulus);
  for (int bit = 0; bit < size; ++bit) groups[bit % modulus] |= 1 << bit;
  return groups;
}

// The way that a little killer runs from its first cell, in rows and columns. Both are 0 if the
// cell is not on the edge.
constexpr std::pair<int, int> slant_from(int cell, int size) {
  if (cell % size == 0) return {1, 1};
  if (cell / size == 0) return {1, -1};
  if (cell % size == size - 1) return {-1, -1};
  return cell / size == size - 1 ? std::pair(-1, 1) : std::pair(0, 0);
}

}  // namespace nonet::iss

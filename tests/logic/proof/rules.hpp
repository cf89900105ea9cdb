// The rules of Sudoku, for the checker.
#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <stdexcept>
#include <vector>

#include <nonet/explain.hpp>

namespace nonet::proof {

using Candidates = std::vector<Candidate>;

struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw Fault(otherwise);
}

constexpr bool is_box(int house) { return house >= 18; }

constexpr bool lies_in(int cell, int house) {
  return house == cell / 9 || house == 9 + cell % 9 || house == 18 + cell / 27 * 3 + cell % 9 / 3;
}

constexpr bool sees(int a, int b) {
  return a != b &&
         (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3));
}

// Whether they cannot both be true.
constexpr bool rivals(Candidate a, Candidate b) {
  return a.digit == b.digit ? sees(a.cell, b.cell) : a.cell == b.cell;
}

bool has(const auto& items, const auto& item) { return std::ranges::count(items, item) > 0; }

std::set<int> cells_of(const Candidates& candidates);
std::set<int> digits_of(const Candidates& candidates);

bool is_open(const Position& position, Candidate candidate);

// Each of these lists candidates of which one must be true: those of an empty cell, and those of a
// digit that a house lacks.
Candidates options_of(const Position& position, int cell);
Candidates places_of(const Position& position, int house, int digit);

// Whether there is no way to pick one candidate from each list, with no two of them rivals, and
// none a rival of `assumed`.
bool refutes(std::span<const Candidates> lists, Candidate assumed);

// Requires that such lists leave no choice about the step's placements and eliminations.
void require_forced(std::span<const Candidates> lists, const Step& step);

// The two halves of the checker, and the test that a pattern is what its technique's name says.
void check_pattern(const Step& step, const Position& position);
void check_chains(const Step& step, const Position& position);
bool deserves_name(const Step& step);

}  // namespace nonet::proof

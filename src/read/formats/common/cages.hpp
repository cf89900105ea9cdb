// Cages and regions, from the ways in which apps store them.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "puzzle/record.hpp"
#include "variant/geometry.hpp"

namespace nonet::read {

// For each cell the number of its group, from 0. Neighbours are in one if `joined(a, b)`, a < b.
std::vector<int> groups_of(int size, const auto& joined) {
  std::vector<int> groups(std::size_t{1} * size * size, -1);
  int count = 0;
  for (int first = 0; first < size * size; ++first) {
    if (groups[first] >= 0) continue;
    groups[first] = count++;
    for (std::vector<int> open = {first}; !open.empty();) {
      const int cell = open.back();
      open.pop_back();
      for (const int next : variant::neighbours(cell, size)) {
        if (groups[next] >= 0 || !joined(std::min(cell, next), std::max(cell, next))) continue;
        groups[next] = groups[cell];
        open.push_back(next);
      }
    }
  }
  return groups;
}

// A cage for each group in which some cell has a total. Two totals that differ make the record
// fail.
inline void add_cages(const std::vector<int>& groups, const std::vector<int>& totals,
                      Record& record) {
  std::vector<Rule> cages(std::ranges::max(groups) + 1, {Rule::Kind::killer_cage});
  for (int cell = 0; cell < std::ssize(groups); ++cell) {
    Rule& cage = cages[groups[cell]];
    cage.cells.push_back(cell);
    if (totals[cell] == 0) continue;
    if (cage.value.value_or(totals[cell]) != totals[cell]) {
      return record.fail("the cage of " + variant::name_of(cell, record.puzzle.size) +
                         " has two totals");
    }
    cage.value = totals[cell];
  }
  for (Rule& cage : cages) {
    if (cage.value) record.puzzle.rules.push_back(std::move(cage));
  }
}

}  // namespace nonet::read

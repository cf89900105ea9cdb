// How sums and sets of digits are written.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "variant/reason/words/names.hpp"

namespace nonet::reason {

// A longer list of ways or sets is too much to read.
inline constexpr std::size_t kMostListed = 9;

std::string joined(const std::vector<std::string>& items, std::string_view between);

// With the more cells on the left.
Fact turned_to_read(Fact sum);
// The sum of the other cells, once some have their digits.
Fact rest_of(const Fact& sum, std::span<const Candidate> filled);

// "10 * r1c1", or the term alone.
std::string weighted(int weight, const std::string& term);
// With a term for each cell, and nothing negative: "r1c1 + r1c2 = r3c1 + 4".
std::string equation(const Fact& sum, const std::vector<std::string>& terms);
std::string in_cells(const Fact& sum, const Names& names);

// The sets of digits with which cells that all differ make a total. None if they are too many.
std::vector<Mask> sets_making(std::span<const Mask> cells, int total);
// "1+2+6 or 1+3+5".
std::string in_sets(const std::vector<Mask>& sets, const Names& names);

}  // namespace nonet::reason

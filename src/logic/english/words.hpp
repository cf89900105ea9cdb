// The small change of an explanation: lists, and the names of cells, digits and houses.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/explain.hpp>

#include "logic/candidate_set.hpp"

namespace nonet::logic {

// `text` with each {} replaced by the next of `values`.
std::string say(std::string_view text, std::initializer_list<std::string> values);

// "a", "a and b", "a, b and c", with `conjunction` for the "and".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

std::string names(CellSet cells, std::string_view conjunction = "and");
std::string names(DigitSet digits, std::string_view conjunction = "and");
// "row 4", "rows 4 and 7", or "row 4 and box 6".
std::string house_names(std::span<const int> houses);
// Each cell with its digits: "r1c2 (3 or 5) and r1c7 (3 or 8)".
std::string cells_with_digits(std::span<const Candidate> candidates);

// "r4c7 is 2", or "r4c7 is not 2".
std::string statement(Candidate candidate, bool holds);

// The words for a part of a pattern.
struct Named {
  explicit Named(const Part& part)
      : cells(names(cells_of(part.candidates))),
        any_cell(names(cells_of(part.candidates), "or")),
        digits(names(digits_of(part.candidates))),
        any_digit(names(digits_of(part.candidates), "or")),
        houses(house_names(part.houses)) {}

  std::string cells;
  std::string any_cell;
  std::string digits;
  std::string any_digit;
  std::string houses;
};

// The reason for a step by a technique that the Explainer lacks, and the sentence for its chain.
std::string players_reason(const Step& step);
std::string alternating_sentence(const Pattern& pattern);

// The reason for an aligned pair or triplet exclusion.
std::string aligned_reason(const Step& step);

// The reason for a step that has chains, and one of its chains.
std::string chain_reason(const Step& step);
std::string chain_sentence(const Chain& chain);
// That sentence in pieces, one for each link.
std::vector<std::string> chain_clauses(const Chain& chain);

}  // namespace nonet::logic

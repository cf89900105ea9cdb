// The links that an alternating chain may follow.
#pragma once

#include <optional>
#include <vector>

#include "logic/candidate_set.hpp"

namespace nonet::logic {

// The claim that a digit is in one of some cells: a single cell, or a group within one triad.
struct Claim {
  // If the claim is false, claim `to` is true: it is all that is left in `house`, or in the cell.
  struct Strong {
    int to;
    std::optional<int> house;
  };

  CellSet cells;
  int digit = 0;
  CandidateSet rivals = {};  // What is false if the claim is true.
  std::vector<Strong> strong = {};
  std::vector<int> weak = {};  // The claims that are false if this is true.
};

// The claims that have a strong link, with the links that a technique allows: `x_chain`,
// `xy_chain`, `aic` or `grouped_aic`.
std::vector<Claim> linked_claims(const Board& board, Technique technique);

}  // namespace nonet::logic

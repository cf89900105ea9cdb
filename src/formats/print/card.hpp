// What is printed for one answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nonet/grid.hpp>

namespace nonet::formats {

struct Card {
  Grid givens = {};
  Grid shown = {};                       // The givens, and perhaps digits that were filled in.
  std::string word = {};                 // If the answer is no grid, what stands in its place.
  std::string label = {};                // For sheets: the difficulty, or why there is none.
  std::optional<Grid> answer = {};       // For the last pages of the sheets.
  std::vector<std::uint64_t> heat = {};  // If any, a count for each cell, to shade it by.
};

// Works out the label and the answer.
void annotate(Card& card);

}  // namespace nonet::formats

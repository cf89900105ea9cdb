// What is printed for one answer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nonet/grid.hpp>

namespace nonet::formats {

struct Card {
  // A puzzle of another size or with other rules: elements of SVG that fill a square of `kSide`,
  // and its cells as a line.
  struct Drawing {
    std::string svg = {};
    std::string cells = {};
  };
  static constexpr int kSide = 364;

  Grid givens = {};
  Grid shown = {};                       // The givens, and perhaps digits that were filled in.
  std::string word = {};                 // If the answer is no grid, what stands in its place.
  std::string label = {};                // For sheets: the difficulty, or why there is none.
  std::optional<Grid> answer = {};       // For the last pages of the sheets.
  std::vector<std::uint64_t> heat = {};  // If any, a count for each cell, to shade it by.
  Drawing drawing = {};                  // If there is one, it stands in place of the grids.
  Drawing drawn_answer = {};

  [[nodiscard]] bool has_answer() const { return answer || !drawn_answer.svg.empty(); }
};

// Works out the label and the answer.
void annotate(Card& card);

}  // namespace nonet::formats

// Boards that have one pattern and little else.
#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include <nonet/grid.hpp>

#include "grid/houses.hpp"

namespace nonet::test {

// Every candidate, less what the words take away. "r1c2=35" leaves a cell those digits, and
// "5:r1=27" leaves 5 only the second and seventh cells of row 1; likewise for c and b.
inline Marks marks_from(const std::string& words) {
  Marks marks;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) {
    DigitSet kept;
    for (const char c : word.substr(5)) kept.insert(c - '0');
    if (word[0] == 'r') {
      marks[cell_at(word[1] - '1', word[3] - '1')] &= kept;
      continue;
    }
    const int house = 9 * static_cast<int>(std::string_view("rcb").find(word[2])) + word[3] - '1';
    for (const int i : DigitSet::all() - kept)
      marks[kHouseCells[house][i - 1]].erase(word[0] - '0');
  }
  return marks;
}

}  // namespace nonet::test

#include <algorithm>

#include "variant/make/generate.hpp"

namespace nonet::variant {

int image_of(int cell, Symmetry symmetry, int size) {
  const auto [row, column] = point_of(cell, size);
  switch (symmetry) {
    case Symmetry::rotate180: return size * size - 1 - cell;
    case Symmetry::rotate90: return column * size + size - 1 - row;
    case Symmetry::mirror: return row * size + size - 1 - column;
    case Symmetry::diagonal: return column * size + row;
    default: return cell;
  }
}

std::vector<Cells> orbits_of(Symmetry symmetry, int size) {
  std::vector<Cells> orbits;
  for (int first = 0; first < size * size; ++first) {
    Cells orbit = {first};
    while (image_of(orbit.back(), symmetry, size) != first) {
      orbit.push_back(image_of(orbit.back(), symmetry, size));
    }
    if (first == std::ranges::min(orbit)) orbits.push_back(std::move(orbit));
  }
  return orbits;
}

void add_givens(Variant& puzzle, int least, const Cutting& cutting) {
  std::vector<Cells> orbits = orbits_of(cutting.symmetry, puzzle.size);
  cutting.random.shuffle(orbits);
  const Candidates open = puzzle.candidates;
  Cells blanks;
  const auto blank = [&](Cells& draft, std::size_t i) {
    if (std::ssize(open) - std::ssize(draft) - std::ssize(orbits[i]) < least) return false;
    draft.insert(draft.end(), orbits[i].begin(), orbits[i].end());
    return true;
  };
  const auto pose = [&](const Cells& draft) {
    puzzle = filled(std::move(puzzle), cutting.solution);
    for (const int cell : draft) puzzle.candidates[cell] = open[cell];
  };
  loosen(blanks, orbits.size(), blank, [&](const Cells& draft) {
    pose(draft);
    const bool lost_one = draft.size() == blanks.size() + 1;
    return cutting.is_fit(puzzle, lost_one ? std::optional(draft.back()) : std::nullopt);
  });
  pose(blanks);
}

}  // namespace nonet::variant

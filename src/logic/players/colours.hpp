// Cells that are linked so that of any two neighbours exactly one has a digit, in two colours.
#pragma once

#include <array>

#include "logic/cell_set.hpp"

namespace nonet::logic {

struct Colours {
  std::array<CellSet, 2> cells{};
  std::array<CellSet, 2> seen{};  // The cells that see one of each colour.

  [[nodiscard]] CellSet all() const { return cells[0] | cells[1]; }
  [[nodiscard]] CellSet seeing_both() const { return (seen[0] & seen[1]) - all(); }
};

// Colours each connected part of `cells` in turn. `neighbours(cell)` is a set.
template <class Neighbours, class Visit>
void for_each_colouring(CellSet cells, Neighbours neighbours, Visit visit) {
  while (!cells.empty()) {
    Colours colours;
    CellSet front = CellSet::of(cells.lowest());
    for (int colour = 0; !front.empty(); colour = 1 - colour) {
      colours.cells[colour] |= front;
      cells -= front;
      CellSet next;
      for (const int cell : front) {
        colours.seen[colour] |= kPeers[cell];
        next |= neighbours(cell);
      }
      front = next & cells;
    }
    if (colours.all().size() > 2) visit(colours);
  }
}

}  // namespace nonet::logic

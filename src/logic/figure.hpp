// Locking, subsets and fish all have one shape: because some candidates are absent, others are
// doomed. They make steps of their own, and links inside the hardest chains.
#pragma once

#include <functional>
#include <optional>

#include "logic/board.hpp"

namespace nonet::logic {

struct Figure {
  Technique technique;
  Block body;
  HouseSet houses;
  HouseSet covers;
  Block absent;
  Block doomed;
};

// Is offered figures that doom something, in the scale's order, until it returns true.
using FigureVisitor = std::function<bool(const Figure&)>;

void scan_locking(const Board& board, const Changes& changes, const FigureVisitor& visit);
void scan_naked_sets(const Board& board, const Changes& changes, int size,
                     const FigureVisitor& visit);
void scan_hidden_sets(const Board& board, const Changes& changes, int size,
                      const FigureVisitor& visit);
void scan_fish(const Board& board, const Changes& changes, int size, const FigureVisitor& visit);

Pattern pattern_of(const Board& board, const Figure& figure);

// A visitor that makes a step of the first figure.
FigureVisitor take_first(const Board& board, std::optional<Step>& step);

// The direct form of a figure, if it leaves `digit` one place in `house`. A direct form places
// that digit, and does not keep the eliminations.
std::optional<Step> direct_step(const Board& board, const Figure& figure, Technique technique,
                                int house, int digit);

}  // namespace nonet::logic

// The techniques that need no chains. Each finds the first step of its kind, in the order in which
// the scale looks, because a different step could lead to a different rating.
//
// `changes` covers all that has changed since the same call last found nothing.
#pragma once

#include <functional>
#include <optional>

#include "logic/board.hpp"

namespace nonet::logic {

// Most steps are singles, so a rating takes them without the cost of a `Step`.
struct Single {
  Technique technique;
  int tenths;
  Candidate candidate;
  int house;
};
std::optional<Single> find_hidden_single(const Board& board);
Step step_of(const Single& single);

std::optional<Step> find_naked_single(const Board& board, const Changes& changes);

std::optional<Step> find_direct_locking(const Board& board, const Changes& changes);
std::optional<Step> find_locking(const Board& board, const Changes& changes);

std::optional<Step> find_direct_hidden_set(const Board& board, const Changes& changes, int size);
std::optional<Step> find_hidden_set(const Board& board, const Changes& changes, int size);
std::optional<Step> find_naked_set(const Board& board, const Changes& changes, int size);
std::optional<Step> find_fish(const Board& board, const Changes& changes, int size);

// The size is that of the pivot: 2 for an XY-wing, 3 for an XYZ-wing.
std::optional<Step> find_wing(const Board& board, const Changes& changes, int size);

// Is offered each step with the block that it dooms, until it returns true.
using WingVisitor = std::function<bool(Step, const Block&)>;
void scan_wings(const Board& board, const Changes& changes, int size, const WingVisitor& visit);

// A step by a unique rectangle or loop, with its rating as the scale compares it.
struct LoopStep {
  Step step;
  Block doomed;
  double rating;
};
using LoopVisitor = std::function<void(LoopStep)>;
void scan_unique_loops(const Board& board, const LoopVisitor& visit);
std::optional<Step> find_unique_loop(const Board& board, const Changes& changes);
std::optional<Step> find_bug(const Board& board, const Changes& changes);

std::optional<Step> find_aligned_pair(const Board& board, const Changes& changes);
std::optional<Step> find_aligned_triplet(const Board& board, const Changes& changes);

}  // namespace nonet::logic

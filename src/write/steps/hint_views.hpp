// A hint for people and for programs. docs/hints.md has the forms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "write/steps/legend.hpp"

namespace nonet::write {

// Level 1 says where to look, 2 names the technique, and 3 gives the whole step.
inline constexpr int kWholeHint = 3;

// Houses or a clue, and never a cell or a digit, which would give a single away.
struct Whereabouts {
  std::string name;
  std::vector<std::vector<int>> cells;  // Of each.
};
Whereabouts where_to_look(const Step& step, const Names& names);

// "ok", "solved", "mistake", or the verdict of a puzzle without exactly one solution.
std::string_view status_of(const VariantHint& hint);

// What a player is told at a level, with no newline at the end. The verdict must be `unique`.
struct HintStyle {
  int level = kWholeHint;
  bool drawn = false;  // Only a whole hint has drawings.
  bool colour = false;
};
std::string hint_text(const VariantHint& hint, const Names& names, const HintStyle& style);

}  // namespace nonet::write

// A hint for people and for programs. docs/hints.md has the forms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nonet/hint.hpp>

namespace nonet::write {

// Level 1 says where to look, 2 names the technique, and 3 gives the whole step.
inline constexpr int kWholeHint = 3;

// Houses, and never a cell or a digit, which would give a single away.
std::vector<int> houses_to_look_at(const Step& step);

// "ok", "solved", "mistake", or the verdict of a puzzle without exactly one solution.
std::string_view status_of(const Hint& hint);

// What a player is told at a level, with no newline at the end. The verdict must be `unique`.
struct HintStyle {
  int level = kWholeHint;
  bool drawn = false;  // Only a whole hint has drawings.
  bool colour = false;
};
std::string hint_text(const Hint& hint, const HintStyle& style);

}  // namespace nonet::write

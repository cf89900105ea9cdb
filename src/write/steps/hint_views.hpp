// A hint for people and for programs. docs/hints.md has the forms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nonet/hint.hpp>

namespace nonet::formats {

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

// The columns of a hint in a table, the first two as JSON. Each is empty if the hint lacks it.
struct HintFields {
  HintFields(const Hint& hint, int level);

  std::string steps;
  std::string mistakes;
  std::string text;
};

// An object with `status`, and whichever of `steps`, `mistakes`, `text` and `reason` it has.
// `reason` is for a puzzle without exactly one solution: see `teach::why`.
std::string hint_json(const Hint& hint, int level, std::string_view reason);

}  // namespace nonet::formats

// Reasons for verdicts, in words that a player can follow on the grid.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <nonet/variant.hpp>

#include "puzzle/clues.hpp"

namespace nonet {

struct Diagnosis {
  std::string reason = {};
  std::vector<int> cells = {};  // Those that the reason names.
};

// Two givens that conflict. Empty if there are none.
Diagnosis describe_clash(const Variant& puzzle);

Diagnosis describe_conflict(const Clues& conflict, const Variant& puzzle);

// The clash; or a least conflict, unless the budget runs out; or the cells in which two solutions
// differ. Empty for a unique puzzle.
Diagnosis diagnose(Verdict verdict, const Variant& puzzle, const Budget& budget = {});

// How an answer, which has a digit or a blank for each cell, breaks a given or a rule. Empty if it
// solves the puzzle.
std::string why_wrong(const Variant::Digits& answer, const Variant& puzzle);

}  // namespace nonet

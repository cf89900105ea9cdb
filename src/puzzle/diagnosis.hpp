// Reasons for verdicts, in words that a player can follow on the grid. They depend on the puzzle
// alone, and not on the order in which a search happens to go.
#pragma once

#include <string>
#include <vector>

#include <nonet/solve.hpp>

namespace nonet::teach {

// "r1c1 and r1c2 both hold 1".
std::string describe(const Clash& clash);

// The clash; or givens that conflict, none of which can be dropped; or the cells in which the
// smallest two solutions differ. Empty for a unique puzzle.
std::string why(Verdict verdict, const Marks& puzzle);

// The cells that `why` names.
std::vector<int> cells_at_fault(Verdict verdict, const Marks& puzzle);

// How an answer breaks a given or a rule. Empty if it solves the puzzle.
std::string why_wrong(const Grid& answer, const Marks& puzzle);

}  // namespace nonet::teach

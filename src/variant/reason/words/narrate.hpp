// A variant's steps in English.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "variant/reason/words/names.hpp"

namespace nonet::reason {

// Gives each step its `words`, and one that uses a fact the candidates of that fact's cells.
void narrate(std::span<Step> steps, VariantPosition position, const Names& names);

// What a step eliminates, or the other candidates of the cell that it fills.
std::vector<Candidate> lost_by(const Step& step, const Candidates& grid);

// The reason for a step by a sum, on the position before it.
std::string sum_reason(const Step& step, const VariantPosition& position, const Names& names);
// Why a fact that is a sum holds, ending with the sum itself. It starts in lower case.
std::string sum_origin(const Fact& sum, const Names& names);
// The same two for leftovers.
std::string leftovers_reason(const Step& step, const Candidates& grid, const Names& names);
std::string leftovers_origin(const Fact& fact, const Names& names);

// These give sentences that each start with a space, or none.

// Why a sum of empty cells fails with each lost candidate. If there are `places`, one is true.
std::string failing_cases(const Fact& sum, const std::vector<Candidate>& lost,
                          const std::vector<Candidate>& places, const Candidates& grid,
                          const Names& names);
// That it is out of reach without a digit, if it is.
std::string case_without(const Fact& sum, int digit, Candidates grid, const Names& names);
// The arithmetic of a clue, if it is a sandwich or an X-sum.
std::string line_cases(const Statement& clue, const Candidates& grid, const Names& names);

// Gives the reason and the sentence of a step that has a chain.
void describe_chain(const Step& step, const Names& names, Description& words);

}  // namespace nonet::reason

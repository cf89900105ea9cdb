#pragma once

#include "logic/candidate_set.hpp"

namespace nonet::logic {

// The candidates that must be off the board for a step's reason to be true.
CandidateSet premises_of(const Step& step);

}  // namespace nonet::logic

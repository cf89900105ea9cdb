// The mistakes of a program that was written for another kind of input.
#pragma once

#include "teach/judge/program.hpp"

namespace nonet::judge {

// Gives a program that has solved nothing the inputs of other problems: the other layout, and a
// number of cases first. Empty if it does no better on those.
Message mistake_in_reading(const Program& program, const Trial& failure);

}  // namespace nonet::judge

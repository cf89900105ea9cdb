// The mistakes that can be read off what a program printed, with no further run.
#pragma once

#include <span>

#include "teach/judge/program.hpp"

namespace nonet::judge {

// Empty if the evidence does not point to one.
Message mistake_in_printing(const Trial& trial, const Rules& rules);

// For grids of which at least one repeats a digit.
Message mistake_in_checks(std::span<const Grid> grids);

}  // namespace nonet::judge

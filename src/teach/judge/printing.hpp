// The mistakes that can be read off what a program printed, with no further run.
#pragma once

#include <span>
#include <string>

#include "teach/judge/program.hpp"

namespace nonet::judge {

// Each is empty if the evidence does not point to a mistake of its kind.
std::string mistake_in_printing(const Trial& trial, const Rules& rules);
// For grids whose digits repeat in one kind of house, and in no other.
std::string mistake_in_checks(std::span<const Grid> grids);

}  // namespace nonet::judge

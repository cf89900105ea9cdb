// What runtimes say when a program fails.
#pragma once

#include <string_view>

#include "base/run.hpp"
#include "teach/judge/background.hpp"

namespace nonet::judge {

inline constexpr Wording kTooDeep =
    "Its recursion goes too deep. A search needs at most 82 levels, so check that each call moves "
    "on to another cell, and that the last one returns."_msg;

// Whether standard error has some runtime's way of saying so.
bool tells_of_no_memory(std::string_view errors);
bool tells_of_deep_recursion(std::string_view errors);
bool tells_of_bad_index(std::string_view errors);
bool tells_of_missing_file(std::string_view errors);
bool tells_of_missing_package(std::string_view errors);
bool tells_of_bad_input(std::string_view errors);

// What a crash shows by itself. Empty if nothing.
Message mistake_in_crash(const Run& run, const Background& background);

}  // namespace nonet::judge

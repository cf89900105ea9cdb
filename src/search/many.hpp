// The search of many puzzles, for a caller that says where each solution goes.
#pragma once

#include <span>

#include "search/engine.hpp"

namespace nonet::search {

// Whichever solution is found first. Each count is 0 or 1.
Effort find_any(std::span<const Grid> puzzles, const Results& results);
Effort find_any(std::span<const Marks> puzzles, const Results& results);

// The smallest solution. Each count is 0, 1 or 2.
Effort find_smallest(std::span<const Grid> puzzles, const Results& results);
Effort find_smallest(std::span<const Marks> puzzles, const Results& results);

}  // namespace nonet::search

// The number of solutions of each puzzle.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status count_puzzles(const Settings& settings, std::uint64_t limit);

}  // namespace nonet::stream

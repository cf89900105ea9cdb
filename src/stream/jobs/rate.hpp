// The rating of each puzzle.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status rate_puzzles(const Settings& settings, bool nested);

}  // namespace nonet::stream

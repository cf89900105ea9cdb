// The steps that solve each puzzle.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status explain_puzzles(const Settings& settings, bool only_hint);

}  // namespace nonet::stream

// Each puzzle in another layout.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status convert_puzzles(const Settings& settings);

}  // namespace nonet::stream

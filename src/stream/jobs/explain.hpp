// The steps that solve each puzzle.
#pragma once

#include <nonet/explain.hpp>

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status explain_puzzles(const Settings& settings, const ExplainOptions& options);

}  // namespace nonet::stream

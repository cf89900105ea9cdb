// Random equivalents of each puzzle.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status shuffle_puzzles(const Settings& settings, std::optional<std::uint64_t> given_seed,
                       std::uint64_t copies);

}  // namespace nonet::stream

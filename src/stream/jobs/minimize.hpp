// Each puzzle without the givens that it can spare.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status minimize_puzzles(const Settings& settings, std::optional<std::uint64_t> seed);

}  // namespace nonet::stream

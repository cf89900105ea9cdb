// The minlex form of each puzzle, or the first record of each class.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

Status canon_puzzles(const Settings& settings, bool dedupe,
                     const std::vector<std::string>& exclude);

}  // namespace nonet::stream

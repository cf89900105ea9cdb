// Practising one technique: its name as an option, and the puzzles that call for it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <nonet/rate.hpp>

namespace nonet::logic {

// The technique of the players' style that is written like "x-wing" or "two-string-kite". Capitals,
// and spaces or underscores for the hyphens, do as well.
std::optional<Technique> technique_named(std::string_view text);

// All such names, parted by commas.
std::string technique_names();

// Whether the puzzle takes a step by `technique`, and every other kind of step is rated lower.
bool is_hardest_for_players(Technique technique, const Grid& puzzle, const Grid& solution);

}  // namespace nonet::logic

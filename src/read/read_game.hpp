#pragma once

#include <string_view>

#include <nonet/game.hpp>

namespace nonet::formats {

// For the bindings: a position as JSON, with `puzzle`, `entries` and `marks`, or else whatever
// `parse_game` reads.
Parsed<Game> read_game(std::string_view text);

}  // namespace nonet::formats

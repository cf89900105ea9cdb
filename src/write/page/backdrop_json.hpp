// What board.js needs to know of a puzzle to draw it. position.js lists the keys.
#pragma once

#include <span>
#include <string>

#include <nonet/variant.hpp>

namespace nonet::write {

// `symbols` are as in a `Card`.
std::string backdrop_json(const Variant& puzzle, std::span<const std::string> symbols = {});

}  // namespace nonet::write

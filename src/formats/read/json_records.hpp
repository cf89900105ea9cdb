// The puzzles in one JSON value.
#pragma once

#include <cstdint>
#include <string_view>

#include "text/draft.hpp"

namespace nonet::formats {

// Hands out the records of a value that starts at `line`: one unreadable one if it is not JSON.
// A value that holds no puzzle is unreadable too, unless it is `optional`.
void read_json_value(std::string_view json, std::uint64_t line, bool optional, bool keep_text,
                     const text::Sink& sink);

}  // namespace nonet::formats

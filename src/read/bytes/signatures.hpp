// Names the files that are not text, so that a refusal can say what to do.
#pragma once

#include <optional>
#include <string_view>

namespace nonet::read {

// What a file that starts with these bytes is, in words that can follow "this is".
std::optional<std::string_view> kind_of_file(std::string_view start);

// Whether more bytes are needed to tell.
bool is_part_of_signature(std::string_view start);

}  // namespace nonet::read

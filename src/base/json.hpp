// JSON values, with their members in the order in which they were written.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace nonet {

using Json = nlohmann::ordered_json;
using Member = Json::object_t::value_type;

inline constexpr std::size_t kDeepestJson = 64;

// Nothing if the text is not JSON, or is nested deeper than the limit. Unlike Json::parse, this
// loses nothing: two members may have one name, and a number that is no 64-bit integer keeps its
// figures, as a binary value.
std::optional<Json> parse_json(std::string_view text);

// On one line.
std::string written(const Json& value);

// Each of these is empty, or null, for a value of another type.
std::span<const Member> members_of(const Json& object);
std::span<const Json> elements_of(const Json& array);
std::string_view string_of(const Json& value);
const Json& member(const Json& object, std::string_view name);

// A string's contents, or else how the value is written.
std::string text_of(const Json& value);

// Null, false and empty all mean the same as a member that is left out.
bool is_unset(const Json& value);

// From 0 to a thousand million, whether it is written as 7, 7.0 or "7".
std::optional<int> number_of(const Json& value);

// The start of a value, for a message.
std::string shown(const Json& value);

}  // namespace nonet

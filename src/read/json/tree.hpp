// A JSON value as it was written. Unlike nlohmann's own, it keeps the order of members, two members
// of one name, and every figure of a number.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet::formats {

struct JsonNode {
  enum class Type : std::uint8_t { null, truth, number, string, array, object };

  Type type = Type::null;
  std::string name = {};  // If it is a member of an object.
  std::string text = {};  // A string's contents, or how a number or a word is written.
  std::vector<JsonNode> children = {};

  [[nodiscard]] bool is(Type wanted) const { return type == wanted; }
  [[nodiscard]] bool is_container() const { return is(Type::array) || is(Type::object); }
  // Empty unless it is a string.
  [[nodiscard]] std::string_view string() const {
    return is(Type::string) ? std::string_view(text) : std::string_view();
  }
};

// The caller bounds the depth of the text.
std::optional<JsonNode> parse_json(std::string_view json);

// On one line.
std::string written_as_json(const JsonNode& node);

}  // namespace nonet::formats

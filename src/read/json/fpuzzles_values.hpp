// The small values of f-puzzles JSON, and the first fault that was met in reading them.
#pragma once

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "base/lines.hpp"
#include "variant/geometry.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::formats::fpuzzles {

using Node = nlohmann::json;

// Left out, null, false and empty all mean the same.
inline bool is_unset(const Node& node) {
  if (node.is_string()) return node.get_ref<const std::string&>().empty();
  return node.is_boolean() ? !node.get<bool>() : node.empty();
}

inline const Node& member(const Node& object, const char* key) {
  static const Node unset;
  const auto found = object.find(key);
  return found == object.end() ? unset : *found;
}

inline std::string_view text_of(const Node& node) {
  return node.is_string() ? std::string_view(node.get_ref<const std::string&>()) : "";
}

inline std::optional<int> whole_of(std::string_view text) {
  int number = 0;
  const char* const start = text.data();
  const char* const end = start + text.size();
  const auto [stop, error] = std::from_chars(start, end, number);
  return error == std::errc() && stop == end && number >= 0 ? std::optional(number) : std::nullopt;
}

// A whole number, whether it is written as one or as a string.
inline std::optional<int> number_of(const Node& node) {
  if (!node.is_number()) return whole_of(text_of(node));
  const auto number = node.get<double>();
  const bool fits = number >= 0 && number <= 1e9 && number == static_cast<int>(number);
  return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
}

// The start of a value, for a message.
inline std::string shown(const Node& node) {
  return printable(node.dump(-1, ' ', false, Node::error_handler_t::replace), 40);
}

inline bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

// Reading goes on after a fault, with harmless values, so that only the end need look for one.
struct Reading {
  Variant& puzzle;
  std::optional<std::string> fault = {};
  std::vector<std::string> passed_over = {};

  void fail(std::string why) {
    if (!fault) fault = std::move(why);
  }

  // The elements of a list.
  const Node::array_t& list(const Node& node, std::string_view name) {
    static const Node::array_t none;
    if (node.is_array()) return node.get_ref<const Node::array_t&>();
    if (!is_unset(node)) fail(std::string(name) + " needs a list, not " + shown(node));
    return none;
  }
};

// Adds the rules under a key of the puzzle. Returns false if it is not the key of a rule.
bool read_rules(const std::string& key, const Node& value, Reading& reading);

}  // namespace nonet::formats::fpuzzles

// What the two halves of the reader of f-puzzles share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/characters.hpp"
#include "base/json.hpp"
#include "base/lines.hpp"
#include "variant/geometry.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read::fpuzzles {

// Reading goes on after a fault, with harmless values, so that only the end need look for one.
struct Reading {
  Variant& puzzle;
  std::optional<std::string> fault = {};
  std::vector<std::string> passed_over = {};

  void fail(std::string why) {
    if (!fault) fault = std::move(why);
  }

  // The elements of a list.
  std::span<const Json> list(const Json& value, std::string_view name) {
    if (!value.is_array() && !is_unset(value))
      fail(std::string(name) + " needs a list, not " + shown(value));
    return elements_of(value);
  }
};

// Adds the rules under a key of the puzzle. Returns false if it is not the key of a rule.
bool read_rules(const std::string& key, const Json& value, Reading& reading);

}  // namespace nonet::read::fpuzzles

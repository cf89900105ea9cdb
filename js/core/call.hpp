// A call from JavaScript: a name, a line of options as JSON, and some text in; and text out.
// src/module.ts is the other end of this.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "base/json.hpp"

namespace nonet::js {

struct Call {
  [[nodiscard]] bool has(const char* option) const { return options.contains(option); }
  [[nodiscard]] const std::string& word(const char* option) const {
    return options.at(option).get_ref<const std::string&>();
  }
  [[nodiscard]] std::uint64_t whole(const char* option) const {
    return options.value(option, std::uint64_t{0});
  }

  Json options;
  std::string_view input;
};

struct Reply {
  std::string text;  // The answer, or the message of the Error to throw.
  bool refused = false;
};

inline Reply reply(const Json& value) { return {written(value)}; }
inline Reply refuse(std::string why) { return {std::move(why), true}; }

// Removes the text up to the first `end`, and that, and returns it.
std::string_view take_until(char end, std::string_view& text);

// Tells the caller how far long work has come, and how many puzzles it has made.
void report_progress(std::uint64_t done, std::uint64_t ready = 0);

// A constant of this type makes its functions known to JavaScript.
struct Exports {
  using Function = Reply (*)(const Call&);
  Exports(std::initializer_list<std::pair<std::string_view, Function>> functions);
};

}  // namespace nonet::js

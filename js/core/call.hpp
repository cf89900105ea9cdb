// A call from JavaScript: options as JSON and some text in, and JSON out. The TypeScript around the
// module has checked the options, and src/module.ts is the other end of this.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace nonet::js {

using Json = nlohmann::ordered_json;

struct Call {
  [[nodiscard]] bool has(const char* option) const { return options.contains(option); }
  [[nodiscard]] bool is(const char* option, const Json& value) const {
    return has(option) && options[option] == value;
  }
  [[nodiscard]] const std::string& word(const char* option) const {
    return options.at(option).get_ref<const std::string&>();
  }
  // It may come as a string of digits, since JavaScript's numbers hold only 53 bits.
  [[nodiscard]] std::uint64_t whole(const char* option, std::uint64_t otherwise = 0) const;

  Json options;
  std::string_view input;
};

struct Reply {
  std::string text;  // JSON, or the message of the Error to throw.
  bool refused = false;
};

Reply reply(const Json& value);
inline Reply refuse(std::string why) { return {std::move(why), true}; }

// Tells the caller how far long work has come.
void report_progress(std::uint64_t done, std::uint64_t attempts = 0);

// The value of an enumeration, up to `last`, that has this name.
template <class Enum>
std::optional<Enum> named(std::string_view word, Enum last) {
  for (int i = 0; i <= static_cast<int>(last); ++i) {
    if (name(static_cast<Enum>(i)) == word) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

// A constant of this type makes its functions known to JavaScript.
struct Exports {
  using Function = Reply (*)(const Call&);
  Exports(std::initializer_list<std::pair<std::string_view, Function>> functions);
};

}  // namespace nonet::js

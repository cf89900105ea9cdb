// What the judge says, in each language that it speaks. A wording is written "like {this}"_msg, as
// a whole sentence or a whole noun phrase, and ko.po holds its translation.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace nonet::judge {

enum class Lang : std::uint8_t { en, ko };

// For a code such as "ko", or a locale such as "ko_KR.UTF-8". Any other language gives English.
Lang lang_of(std::string_view locale);

struct Message {
  [[nodiscard]] const std::string& in(Lang lang) const { return lang == Lang::ko ? ko : en; }
  [[nodiscard]] bool empty() const { return en.empty(); }
  bool operator==(const Message&) const = default;

  std::string en = {};
  std::string ko = {};
};

// One sentence after another. Either may be empty.
Message operator+(const Message& first, const Message& second);

// What takes the place of {name} in a wording.
struct Argument {
  Argument(std::string_view key, Message message) : name(key), value(std::move(message)) {}
  Argument(std::string_view key, std::string_view text)
      : Argument(key, Message{std::string(text), std::string(text)}) {}
  Argument(std::string_view key, std::integral auto number)
      : Argument(key, std::to_string(number)) {}
  Argument(std::string_view key, double number);

  std::string_view name;
  Message value;
};

struct Wording {
  [[nodiscard]] Message with(std::initializer_list<Argument> arguments) const;
  // NOLINTNEXTLINE(google-explicit-constructor): a wording with no arguments is a message.
  operator Message() const { return with({}); }

  std::string_view english;
};

constexpr Wording operator""_msg(const char* text, std::size_t size) { return {{text, size}}; }

// Such as "r1c2", and "row 1".
Message cell_message(int cell);
Message house_message(int house);

}  // namespace nonet::judge

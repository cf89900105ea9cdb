// The options of a job. They are declared once, and every front end hands their values over as the
// text that the command would be given.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nonet::jobs {

class Job;

// What is wrong, if anything.
using Fault = std::optional<std::string>;

struct Option {
  enum class Type : std::uint8_t {
    flag,
    text,     // The last one that is given holds.
    range,    // The same, but a binding may give "A..B" as a pair.
    list,     // Words that are parted by commas. Each is accepted by itself.
    puzzles,  // Further input. The front end runs `reader` over it first.
  };
  // Its fault goes on from the option's name: "takes a number, not 'x'".
  using Accept = std::function<Fault(std::string_view value)>;

  std::string name;  // Such as "keep-columns".
  Type type;
  std::string placeholder;
  std::string help;
  Accept accept;
  char letter = 0;         // For a short form, such as -n.
  bool in_command = true;  // Otherwise only the bindings have it.
  Job* reader = nullptr;
  bool given = false;
};

class Options {
 public:
  // How a front end writes the name of an option, such as "--keep-columns" or "keepColumns".
  using Spell = std::string (*)(std::string_view name);

  explicit Options(Spell spelling) : spell(spelling) {}

  // Each returns the new option, which lasts until the next is added.
  Option& add(std::string name, Option::Type type, std::string placeholder, std::string help,
              Option::Accept accept);
  Option& flag(std::string name, bool& value, std::string help);
  Option& text(std::string name, std::string placeholder, std::string& value, std::string help);
  // One of some words. `accept` is given its index.
  Option& choice(std::string name, std::string placeholder, std::vector<std::string_view> words,
                 const std::string& help, std::function<void(std::size_t)> accept);
  // A whole number from `least` to `most`, into an integer or an optional one.
  template <class Number>
  Option& number(std::string name, Number& value, std::string help, std::uint64_t least = 0,
                 std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    return whole(std::move(name), std::move(help), least, most,
                 [&value](std::uint64_t number) { value = static_cast<Number>(number); });
  }

  void excludes(std::string_view name, std::initializer_list<std::string_view> others);
  void needs(std::string_view name, std::string_view other);

  // Gives an option a value, which for a flag is not looked at.
  Fault set(Option& option, std::string_view value);
  // Whether the options that were set go together.
  [[nodiscard]] Fault check() const;

  [[nodiscard]] bool is_given(std::string_view name) const;
  [[nodiscard]] std::vector<Option>& all() { return options_; }

  const Spell spell;

 private:
  struct Bond {
    std::string_view name;
    std::string_view other;
    bool needed;
  };

  Option& whole(std::string name, std::string help, std::uint64_t least, std::uint64_t most,
                std::function<void(std::uint64_t)> accept);

  std::vector<Option> options_;
  std::vector<Bond> bonds_;
};

// "takes WHAT, not 'VALUE'".
std::string takes(std::string_view what, std::string_view value);

// "a, b, c".
std::string listed(const std::vector<std::string_view>& words);

}  // namespace nonet::jobs

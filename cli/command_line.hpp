// A command's options: declare them, then `parse`.
//
// This is a thin face on CLI11, whose header takes too long to compile to be in every command.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace nonet::cli {

// Thrown by `parse` once it has answered --help or --version.
struct NothingToDo {};

// The value of plain decimal digits; nothing for a sign, other text or too large a number.
std::optional<std::uint64_t> whole_number(std::string_view text);

class CommandLine {
 public:
  CommandLine(const std::string& command, const std::string& summary,
              std::vector<std::string> arguments);
  ~CommandLine();

  // Such as "nonet solve".
  [[nodiscard]] std::string name() const;

  void flag(const std::string& names, bool& value, const std::string& help);

  // An option with a value. `accept` throws an Error to refuse it.
  void option(const std::string& names, const std::string& placeholder, const std::string& help,
              const std::function<void(const std::string&)>& accept);

  // An option that may be given many times.
  void repeated(const std::string& names, const std::string& placeholder,
                std::vector<std::string>& values, const std::string& help);

  // An option with a list, parted by commas. `accept` is given each item, of each use of it.
  void each(const std::string& names, const std::string& placeholder, const std::string& help,
            const std::function<void(const std::string&)>& accept);

  // One of some words. `accept` is given its index.
  void choice(const std::string& names, const std::string& placeholder,
              const std::vector<std::string>& words, const std::string& help,
              const std::function<void(std::size_t)>& accept);

  // A whole number from `least` to `most`, into an integer or an optional one.
  template <class Number>
  void number(const std::string& names, Number& value, const std::string& help,
              std::uint64_t least = 0,
              std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) {
    option(names, "N", help, [&value, names, least, most](const std::string& text) {
      value = static_cast<Number>(checked_number(names, text, least, most));
    });
  }

  void positionals(const std::string& name, std::vector<std::string>& values,
                   const std::string& help);

  // Rules between options that are already declared, each by one of its names.
  void excludes(const std::string& name, const std::string& other);
  void needs(const std::string& name, const std::string& other);

  // Text for the end of --help.
  void footer(const std::string& text);

  // Throws an Error on bad usage.
  void parse();

  // Whether the arguments have a --.
  [[nodiscard]] bool has_dashes() const;

 private:
  static std::uint64_t checked_number(const std::string& names, const std::string& text,
                                      std::uint64_t least, std::uint64_t most);

  std::unique_ptr<CLI::App> app_;
  std::vector<std::string> arguments_;
  std::vector<std::string>* positionals_ = nullptr;
};

}  // namespace nonet::cli

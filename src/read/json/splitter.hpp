// Cuts JSON into values that are small enough to parse whole, so that a list may be of any length.
// It follows only brackets and strings, and leaves all other syntax to the parser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/json/records.hpp"
#include "read/text/window.hpp"

namespace nonet::read {

inline constexpr std::size_t kLongestJsonValue = 1 << 20;

// How much of a line `starts_json` looks at.
inline constexpr std::size_t kJsonGlimpse = 64;

// Whether a line may open a JSON value, and is not a heading or a row in brackets.
bool starts_json(std::string_view line);

class JsonSplitter {
 public:
  enum class Progress : std::uint8_t {
    goes_on,
    needs_bytes,
    done,      // The outermost value has ended.
    given_up,  // It is beyond a limit, and the rest of its line must be passed over.
    not_json,  // It is a program's brackets. They are still in the window, to be read as text.
  };

  // `line` is the number of the line at which the window starts, and is kept so.
  JsonSplitter(Window& window, std::uint64_t& line, JsonRecords& records, const Options& options)
      : window_(window), line_(line), records_(records), options_(options) {
    records.begin_document();
  }

  // Reads one value or bracket.
  Progress step();

 private:
  // How far the search for the end of the next value has come.
  struct Scan {
    std::size_t size = 0;
    std::size_t depth = 0;
    bool in_string = false;
    bool escaped = false;
    bool complete = false;
  };

  // A list or a large object that we are inside.
  struct Level {
    char bracket;
    Role role;  // Of the nearest member above that is named as puzzles or as answers.
  };

  void scan(std::string_view bytes);
  [[nodiscard]] bool is_row(std::string_view list) const;
  [[nodiscard]] bool is_in(char bracket) const {
    return !open_.empty() && open_.back().bracket == bracket;
  }
  [[nodiscard]] Role role_here() const;
  Progress step_value(std::string_view bytes);
  Progress open(char bracket);
  Progress take_value(std::string_view json);
  Progress refuse(const std::string& why);
  Progress give_up(const std::string& why);
  void drop(std::size_t size);

  Window& window_;
  std::uint64_t& line_;
  const std::uint64_t first_line_ = line_;
  JsonRecords& records_;
  const Options& options_;

  std::vector<Level> open_;
  Scan scan_;
  std::optional<std::string> name_;  // Of the member of an open object whose value comes next.
  bool after_return_ = false;
  bool at_line_start_ = false;
};

}  // namespace nonet::read

// Cuts JSON into values that are small enough to parse whole, so that a list may be of any length.
// It follows only brackets and strings, and leaves all other syntax to the parser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/read/window.hpp"
#include "text/draft.hpp"

namespace nonet::formats {

inline constexpr std::size_t kDeepestJson = 64;
inline constexpr std::size_t kLongestJsonValue = 1 << 20;

// How much of a line `starts_json` looks at.
inline constexpr std::size_t kJsonGlimpse = 64;

// Whether a line opens a JSON value, and is not a heading or a row in brackets.
bool starts_json(std::string_view line);

class JsonSplitter {
 public:
  enum class Progress : std::uint8_t {
    goes_on,
    needs_bytes,
    done,      // The outermost value has ended.
    given_up,  // It is beyond a limit, and the rest of its line must be passed over.
  };

  // `line` is the number of the line at which the window starts, and is kept so.
  JsonSplitter(Window& window, std::uint64_t& line, bool keep_text, text::Sink sink)
      : window_(window), line_(line), keep_text_(keep_text), sink_(std::move(sink)) {}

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

  void scan(std::string_view bytes);
  Progress step_value(std::string_view bytes);
  Progress open(char bracket);
  Progress take_value(std::string_view value);
  Progress refuse(const std::string& why);
  Progress give_up(const std::string& why);
  void drop(std::size_t size);

  Window& window_;
  std::uint64_t& line_;
  const std::uint64_t first_line_ = line_;
  const bool keep_text_;
  text::Sink sink_;

  std::string open_;  // The brackets of the lists and large objects that we are inside.
  std::size_t answers_depth_ = 0;  // How many of them lead to a member of solutions, if any do.
  Scan scan_;
  std::optional<std::string> name_;  // Of the member of an open object whose value comes next.
  bool after_return_ = false;
};

}  // namespace nonet::formats

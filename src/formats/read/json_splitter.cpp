#include "formats/read/json_splitter.hpp"

#include <algorithm>
#include <utility>

#include "formats/read/json_records.hpp"
#include "text/columns.hpp"

namespace nonet::formats {
namespace {

constexpr text::CharSet kWhiteSpace(" \t\r\n");
constexpr text::CharSet kBetweenValues(" \t\r\n,:");
constexpr text::CharSet kEndsScalar(" \t\r\n,:[]{}\"");

// Passes over white space and one character, if it is the one wanted.
bool eat(std::string_view& json, char wanted) {
  while (!json.empty() && kWhiteSpace(json[0])) json.remove_prefix(1);
  if (!json.starts_with(wanted)) return false;
  json.remove_prefix(1);
  return true;
}

// Whether the rest of a string, after its quote, is plainly longer than `size`.
bool string_exceeds(std::string_view rest, std::size_t size) {
  return rest.size() > size && rest.substr(0, size + 1).find('"') == rest.npos;
}

// Whether the start of an array shows that its elements are whole puzzles, not rows or cells.
bool starts_list(std::string_view json) {
  constexpr std::size_t kLongestRow = 23;
  json = json.substr(0, 4 * kJsonGlimpse);
  if (!eat(json, '[')) return false;
  if (eat(json, '{')) return true;
  if (eat(json, '"')) return string_exceeds(json, kLongestRow);
  return eat(json, '[') && (eat(json, '[') || (eat(json, '"') && string_exceeds(json, 8)));
}

// In a file with a value on each line, one that was cut short ends where the next begins.
bool starts_next_value(std::string_view so_far, std::string_view rest) {
  const std::string_view opening = so_far.substr(0, 2);
  if ((opening != "{\"" && opening != "[[") || !rest.starts_with(opening)) return false;
  so_far = text::trim(so_far, kWhiteSpace);
  const bool list_goes_on = so_far.ends_with('[') || so_far.ends_with("},");
  return opening == "[[" || !list_goes_on;
}

}  // namespace

bool starts_json(std::string_view line) {
  line = line.substr(0, kJsonGlimpse);
  if (eat(line, '{'))
    return (eat(line, '"') && line.find('"') != 1) || eat(line, '}') || line.empty();
  int depth = 0;
  while (eat(line, '[')) ++depth;
  if (depth == 0) return false;
  if (line.empty() || line[0] == '{') return true;
  if (eat(line, '"')) return depth > 1 || string_exceeds(line, 2);
  const std::size_t end = line.find_first_not_of("0123456789.-nul");
  return depth > 1 && end > 0 && end != line.npos && line[end] == ',';
}

JsonSplitter::Progress JsonSplitter::step() {
  if (scan_.size == 0) {
    const std::string_view bytes = window_.bytes();
    drop(std::ranges::find_if_not(bytes, std::cref(kBetweenValues)) - bytes.begin());
  }
  const std::string_view bytes = window_.bytes();
  if (bytes.empty()) {
    if (!window_.ended()) return Progress::needs_bytes;
    open_.clear();
    return refuse("the JSON is cut short");
  }
  if (open_.empty() || (bytes[0] != ']' && bytes[0] != '}')) return step_value(bytes);
  const bool matches = (open_.back() == '[') == (bytes[0] == ']');
  open_.pop_back();
  if (open_.size() < answers_depth_) answers_depth_ = 0;
  name_.reset();
  drop(1);
  if (!matches) return refuse("this is not valid JSON: the brackets do not match");
  return open_.empty() ? Progress::done : Progress::goes_on;
}

JsonSplitter::Progress JsonSplitter::step_value(std::string_view bytes) {
  scan(bytes);
  // This comes first, since how far the scan has looked into a list depends on how the bytes came.
  if (starts_list(bytes.substr(0, scan_.size))) return open(bytes[0]);
  if (open_.size() + scan_.depth > kDeepestJson) {
    return give_up("the JSON is nested too deeply; the limit is " + std::to_string(kDeepestJson));
  }
  if (scan_.size > kLongestJsonValue) {
    if (bytes[0] == '[' || bytes[0] == '{') return open(bytes[0]);
    return give_up("a JSON string is too long; the limit is " + std::to_string(kLongestJsonValue) +
                   " bytes");
  }
  if (scan_.complete) return take_value(bytes.substr(0, scan_.size));
  if (!window_.ended()) return Progress::needs_bytes;
  open_.clear();
  refuse("the JSON is cut short");
  drop(bytes.size());
  return Progress::done;
}

// Goes on until the value is complete, is seen to be a list, or is beyond a limit.
void JsonSplitter::scan(std::string_view bytes) {
  const bool scalar = bytes[0] != '"' && bytes[0] != '[' && bytes[0] != '{';
  const bool list = starts_list(bytes);
  bytes = bytes.substr(0, list ? 4 * kJsonGlimpse : kLongestJsonValue + 1);
  Scan& s = scan_;
  while (!s.complete && s.size < bytes.size() && open_.size() + s.depth <= kDeepestJson) {
    const char c = bytes[s.size];
    const bool line_ends = c == '\n' || c == '\r';
    if (scalar) {
      s.complete = s.size > 0 && kEndsScalar(c);
      s.size += s.complete ? 0 : 1;
      continue;
    }
    if (line_ends && open_.empty()) {
      const std::string_view next = bytes.substr(s.size + 1);
      if (next.size() < 2 && !window_.ended() && bytes.size() == window_.bytes().size()) return;
      s.complete = starts_next_value(bytes.substr(0, s.size), next);
      if (s.complete) return;
    }
    ++s.size;
    if (s.in_string) {
      s.in_string = !line_ends && (s.escaped || c != '"');
      s.escaped = s.in_string && !s.escaped && c == '\\';
    } else {
      s.in_string = c == '"';
      if (c == '[' || c == '{') ++s.depth;
      if (c == ']' || c == '}') --s.depth;
    }
    s.complete = s.depth == 0 && !s.in_string;
  }
}

JsonSplitter::Progress JsonSplitter::open(char bracket) {
  // Inside a member that holds solutions, nothing is a puzzle.
  const bool answers = name_ && text::role_of(*name_) == text::Role::answer;
  if (answers && answers_depth_ == 0) answers_depth_ = open_.size() + 1;
  open_ += bracket;
  name_.reset();
  drop(1);
  return Progress::goes_on;
}

JsonSplitter::Progress JsonSplitter::take_value(std::string_view value) {
  const bool in_object = open_.ends_with('{');
  if (in_object && !name_) {
    name_ = value.substr(0, kJsonGlimpse);
  } else {
    const bool answer =
        answers_depth_ > 0 || (name_ && text::role_of(*name_) == text::Role::answer);
    if (!answer) read_json_value(value, line_, /*optional=*/in_object, keep_text_, sink_);
    name_.reset();
  }
  drop(value.size());
  return open_.empty() ? Progress::done : Progress::goes_on;
}

JsonSplitter::Progress JsonSplitter::refuse(const std::string& why) {
  const Grid blank;
  sink_({.line = line_,
         .kind = text::Kind::unreadable,
         .grid = &blank,
         .text = keep_text_ ? "unreadable\n" : "",
         .problem = why});
  return open_.empty() ? Progress::done : Progress::goes_on;
}

// Where each value has a line, the next can still be found. Anywhere else, we have lost our place.
JsonSplitter::Progress JsonSplitter::give_up(const std::string& why) {
  const std::string_view seen = window_.bytes().substr(0, scan_.size);
  if (seen.find_first_of("\r\n") != seen.npos || (!open_.empty() && line_ != first_line_)) {
    window_.fail("line " + std::to_string(line_) + ": " + why);
  } else {
    refuse(why);
  }
  return Progress::given_up;
}

void JsonSplitter::drop(std::size_t size) {
  for (const char c : window_.bytes().substr(0, size)) {
    if (c == '\r' || (c == '\n' && !after_return_)) ++line_;
    after_return_ = c == '\r';
  }
  window_.drop(size);
  scan_ = {};
}

}  // namespace nonet::formats

#include "read/json/splitter.hpp"

#include <algorithm>
#include <functional>

#include "read/json/rules.hpp"
#include "read/text/rule_words.hpp"

namespace nonet::read {
namespace {

constexpr CharSet kBetweenValues(" \t\r\n,:");
constexpr CharSet kEndsScalar(" \t\r\n,:[]{}\"");

// A list no longer than this may be one row, such as a puzzle and its solution.
constexpr std::size_t kLongestJsonRow = 1 << 13;

// Passes over white space and one character, if it is the one wanted.
bool eat_token(std::string_view& json, char wanted) {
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
bool starts_list(std::string_view json, const Syntax& syntax) {
  const std::size_t longest_row = std::min(8 * syntax.side / 3, syntax.cells) - 1;
  json = json.substr(0, 4 * kJsonGlimpse);
  if (!eat_token(json, '[')) return false;
  if (eat_token(json, '{')) return true;
  if (eat_token(json, '"')) return string_exceeds(json, longest_row);
  return eat_token(json, '[') &&
         (eat_token(json, '[') || (eat_token(json, '"') && string_exceeds(json, 8)));
}

// How much of a list must be seen before it is taken apart. A list of objects is never a row.
std::size_t glimpse_of_list(std::string_view json) {
  return eat_token(json, '[') && eat_token(json, '{') ? 4 * kJsonGlimpse : kLongestJsonRow;
}

// Whether these bytes have enough of their first line to judge it by.
bool shows_line(std::string_view bytes) {
  return bytes.size() >= kJsonGlimpse || bytes.find_first_of("\r\n") != bytes.npos;
}

// Whether a line cannot be the next of a JSON value, since it starts with a word or with cells.
bool is_no_json(std::string_view line) {
  constexpr std::size_t kLongerThanANumber = 24;
  const std::string_view word = trim(line.substr(0, kJsonGlimpse));
  const std::string_view start =
      word.substr(0, std::ranges::find_if(word, std::cref(kEndsScalar)) - word.begin());
  if (start.empty() || is_among(start, {"true", "false", "null", "NaN"})) return false;
  return start.size() >= kLongerThanANumber || (!is_digit(start[0]) && start[0] != '-');
}

// In a file with a value on each line, one that was cut short ends where the next begins.
bool starts_next_value(std::string_view so_far, std::string_view rest) {
  const std::string_view opening = so_far.substr(0, 2);
  const std::string_view first_key = so_far.substr(0, so_far.find(':') + 1);
  if (is_no_json(rest) || (opening == "{\"" && !first_key.empty() &&
                           first_key.size() <= kJsonGlimpse && rest.starts_with(first_key)))
    return true;
  if ((opening != "{\"" && opening != "[[") || !rest.starts_with(opening)) return false;
  so_far = trim(so_far, kWhiteSpace);
  const bool list_goes_on = so_far.ends_with('[') || so_far.ends_with("},");
  return opening == "[[" || !list_goes_on;
}

// Python writes a missing number as NaN, which JSON does not have.
std::string with_null_for_nan(std::string_view json) {
  std::string text;
  for (bool in_string = false; !json.empty();) {
    if (!in_string && eat(json, "NaN")) {
      text += "null";
      continue;
    }
    const std::size_t size =
        in_string && json[0] == '\\' ? std::min<std::size_t>(2, json.size()) : 1;
    in_string ^= json[0] == '"';
    text += json.substr(0, size);
    json.remove_prefix(size);
  }
  return text;
}

}  // namespace

bool starts_json(std::string_view line) {
  line = line.substr(0, kJsonGlimpse);
  if (eat_token(line, '{')) return eat_token(line, '"') || eat_token(line, '}') || line.empty();
  int depth = 0;
  while (eat_token(line, '[')) ++depth;
  if (depth == 0) return false;
  if (line.empty() || line[0] == '{') return true;
  if (eat_token(line, '"')) return depth > 1 || string_exceeds(line, 2);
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
  if (!open_.empty() && at_line_start_ && scan_.size == 0) {
    if (!shows_line(bytes) && !window_.ended() && !kEndsScalar(bytes[0]))
      return Progress::needs_bytes;
    if (is_no_json(bytes)) {
      open_.clear();
      return refuse("the JSON is cut short");
    }
  }
  if (open_.empty() || (bytes[0] != ']' && bytes[0] != '}')) return step_value(bytes);
  const bool matches = is_in('[') == (bytes[0] == ']');
  open_.pop_back();
  name_.reset();
  drop(1);
  if (!matches) return refuse("this is not valid JSON: the brackets do not match");
  return open_.empty() ? Progress::done : Progress::goes_on;
}

JsonSplitter::Progress JsonSplitter::step_value(std::string_view bytes) {
  scan(bytes);
  // This comes first, since how far the scan has looked into a list depends on how the bytes came.
  if (const std::string_view seen = bytes.substr(0, scan_.size);
      starts_list(seen, options_.syntax)) {
    const bool may_be_row = glimpse_of_list(seen) == kLongestJsonRow &&
                            seen.size() < kLongestJsonRow &&
                            open_.size() + scan_.depth <= kDeepestJson;
    if (may_be_row && !scan_.complete && !window_.ended()) return Progress::needs_bytes;
    return may_be_row && is_row(seen) ? take_value(seen) : open(bytes[0]);
  }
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
  const bool list = starts_list(bytes, options_.syntax);
  bytes = bytes.substr(0, list ? glimpse_of_list(bytes) : kLongestJsonValue + 1);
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
      const std::string_view next = window_.bytes().substr(s.size + 1);
      if (!shows_line(next) && !window_.ended()) return;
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

bool JsonSplitter::is_row(std::string_view list) const {
  const auto array = parse_json(list);
  return array && records_.is_row(*array, is_in('['));
}

Role JsonSplitter::role_here() const {
  const Role above = open_.empty() ? Role::other : open_.back().role;
  const Role own = name_ ? role_of(*name_, SIZE_MAX - 1, options_.columns) : Role::other;
  return above != Role::answer && (own == Role::puzzle || own == Role::answer) ? own : above;
}

JsonSplitter::Progress JsonSplitter::open(char bracket) {
  if (is_in('{') || (open_.empty() && bracket == '{')) records_.begin_member();
  open_.push_back({bracket, role_here()});
  name_.reset();
  drop(1);
  return Progress::goes_on;
}

JsonSplitter::Progress JsonSplitter::take_value(std::string_view json) {
  if (is_in('{') && !name_) {
    name_ = unquoted(json.substr(0, kJsonGlimpse));
    drop(json.size());
    return Progress::goes_on;
  }
  const std::optional<Json> value =
      contains(json, "NaN") ? parse_json(with_null_for_nan(json)) : parse_json(json);
  const bool cut_by_text = is_no_json(trim(after(json, window_.bytes()), kLineBreaks));
  if (!value && open_.empty() && (scan_.depth == 0 || cut_by_text) && !contains(json, ":"))
    return Progress::not_json;
  if (!value) {
    refuse("this is not valid JSON");
  } else if (name_ && states_rule(*name_, *value)) {
    Record holder = {.puzzle = Variant()};
    check_rule(*name_, json, options_.rules, holder);
    if (!holder.is_puzzle()) refuse(holder.problem);
  } else if (const Role role = role_here(); role != Role::answer) {
    // A large object's lists may be of anything, such as row numbers, until one shows a puzzle.
    const bool named = role == Role::puzzle;
    const bool in_document = open_.empty() || open_[0].bracket == '[';
    const bool due = !is_in('{') && (in_document || named || value->is_structured() ||
                                     records_.member_has_records());
    records_.read(*value, json, line_, {.due = due, .named = named, .in_list = is_in('[')});
  }
  name_.reset();
  drop(json.size());
  return open_.empty() ? Progress::done : Progress::goes_on;
}

JsonSplitter::Progress JsonSplitter::refuse(const std::string& why) {
  records_.refuse(line_, why);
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
    at_line_start_ = kLineBreaks(c);
  }
  window_.drop(size);
  scan_ = {};
}

}  // namespace nonet::read

#include "call.hpp"

#include <charconv>
#include <map>

namespace nonet::js {
namespace {

std::map<std::string_view, Exports::Function>& exported() {
  static std::map<std::string_view, Exports::Function> functions;
  return functions;
}

// The function's name, a line break, the options if any, a line break, and the input.
std::string inbox;

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(line.size() + 1);
  return line;
}

}  // namespace

// What JavaScript reads after a call: three 32-bit words.
struct Outcome {
  const char* text;
  std::size_t size;
  std::uint32_t refused;
};

[[clang::import_module("host"), clang::import_name("progress")]] void host_progress(double done,
                                                                                    double tries);

[[clang::export_name("room")]] char* room_for_request(std::size_t size) {
  if (inbox.size() < size) inbox.assign(size, '\0');
  return inbox.data();
}

[[clang::export_name("call")]] const Outcome* answer_request(std::size_t size) {
  static Reply last;
  static Outcome outcome;
  std::string_view rest(inbox.data(), size);
  const Exports::Function function = exported().at(take_line(rest));
  const std::string_view options = take_line(rest);
  last = function({options.empty() ? Json() : Json::parse(options), rest});
  outcome = {last.text.data(), last.text.size(), last.refused};
  return &outcome;
}

Exports::Exports(std::initializer_list<std::pair<std::string_view, Function>> functions) {
  exported().insert(functions.begin(), functions.end());
}

std::uint64_t Call::whole(const char* option, std::uint64_t otherwise) const {
  if (!has(option)) return otherwise;
  if (options[option].is_number()) return options[option];
  const std::string& digits = word(option);
  std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
  return otherwise;
}

Reply reply(const Json& value) {
  return {value.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

void report_progress(std::uint64_t done, std::uint64_t attempts) {
  host_progress(static_cast<double>(done), static_cast<double>(attempts));
}

}  // namespace nonet::js

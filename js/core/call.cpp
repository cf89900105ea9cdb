#include "call.hpp"

#include <algorithm>
#include <map>

namespace nonet::js {
namespace {

std::map<std::string_view, Exports::Function>& exported() {
  static std::map<std::string_view, Exports::Function> functions;
  return functions;
}

// The function's name, a line break, the options if any, a line break, and the input.
std::string inbox;

}  // namespace

// What JavaScript reads after a call: three 32-bit words.
struct Outcome {
  const char* text;
  std::size_t size;
  std::uint32_t refused;
};

[[clang::import_module("host"), clang::import_name("progress")]] void host_progress(double done,
                                                                                    double ready);

[[clang::export_name("room")]] char* room_for_request(std::size_t size) {
  if (inbox.size() < size) inbox.assign(size, '\0');
  return inbox.data();
}

[[clang::export_name("call")]] const Outcome* answer_request(std::size_t size) {
  static Reply last;
  static Outcome outcome;
  std::string_view rest(inbox.data(), size);
  const Exports::Function function = exported().at(take_until('\n', rest));
  const std::string_view options = take_until('\n', rest);
  last = function({options.empty() ? Json::object() : Json::parse(options), rest});
  outcome = {last.text.data(), last.text.size(), last.refused};
  return &outcome;
}

Exports::Exports(std::initializer_list<std::pair<std::string_view, Function>> functions) {
  exported().insert(functions.begin(), functions.end());
}

std::string_view take_until(char end, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

void report_progress(std::uint64_t done, std::uint64_t ready) {
  host_progress(static_cast<double>(done), static_cast<double>(ready));
}

}  // namespace nonet::js

#include "teach/judge/symptoms.hpp"

#include <algorithm>
#include <initializer_list>

#include "base/characters.hpp"

namespace nonet::judge {
namespace {

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(
      phrases, [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

// Python shortens the trace of a program that was stopped, whatever stopped it.
bool repeats_a_call_by_thousands(std::string_view errors) {
  constexpr std::string_view kLead = "[Previous line repeated ";
  const std::size_t at = errors.rfind(kLead);
  return at != errors.npos && is_number(errors.substr(at + kLead.size(), 4));
}

}  // namespace

bool tells_of_no_memory(std::string_view errors) {
  return mentions(errors, {"MemoryError", "bad_alloc", "out of memory", "OutOfMemory"});
}

bool tells_of_deep_recursion(std::string_view errors) {
  return repeats_a_call_by_thousands(errors) ||
         mentions(errors, {"RecursionError", "StackOverflow", "stack overflow", "stack-overflow",
                           "too much recursion", "Maximum call stack"});
}

bool tells_of_bad_index(std::string_view errors) {
  return mentions(errors, {"IndexError", "OutOfBounds", "out_of_range", "out of bounds",
                           "index out of range", "buffer-overflow", "stack smashing"});
}

bool tells_of_missing_file(std::string_view errors) {
  return mentions(errors, {"FileNotFound", "NoSuchFileException", "ENOENT"});
}

bool tells_of_missing_package(std::string_view errors) {
  return mentions(errors, {"ModuleNotFoundError", "Cannot find module"});
}

bool tells_of_bad_input(std::string_view errors) {
  return mentions(errors, {"EOFError", "invalid literal for int", "NumberFormatException",
                           "InputMismatchException", "NoSuchElementException"});
}

Message mistake_in_crash(const Run& run, const Background& background) {
  if (tells_of_bad_index(run.errors)) {
    if (run.line == 0) return "An index runs past the end of an array."_msg;
    return "An index runs past the end of an array, on line {line}."_msg.with({{"line", run.line}});
  }
  if (!run.bad_address) {
    if (run.errors.empty()) return {};
    return "It stops with an error of its own; standard error says which."_msg;
  }
  // Other languages check every index, so only their stack can give way.
  if (!is_among(background.language, {"", "C", "C++"})) return kTooDeep;
  constexpr Wording kCause =
      "An index runs past the end of an array, or a recursion never ends."_msg;
  if (background.venue == Venue::page) return kCause;
  return kCause +
         "To see where, build C or C++ with -g -fsanitize=address,undefined and give it "
         "this input."_msg;
}

}  // namespace nonet::judge

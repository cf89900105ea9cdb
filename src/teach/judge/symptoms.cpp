#include "teach/judge/symptoms.hpp"

#include <algorithm>
#include <initializer_list>

namespace nonet::judge {
namespace {

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(
      phrases, [&](std::string_view phrase) { return text.find(phrase) != text.npos; });
}

}  // namespace

bool tells_of_no_memory(std::string_view errors) {
  return mentions(errors, {"MemoryError", "bad_alloc", "out of memory", "OutOfMemory"});
}

bool tells_of_deep_recursion(std::string_view errors) {
  return mentions(errors, {"RecursionError", "StackOverflow", "stack overflow", "stack-overflow",
                           "too much recursion", "Maximum call stack"});
}

bool tells_of_bad_index(std::string_view errors) {
  return mentions(errors, {"IndexError", "OutOfBounds", "out_of_range", "out of bounds",
                           "index out of range", "buffer-overflow", "stack smashing"});
}

bool tells_of_missing_file(std::string_view errors) {
  return mentions(errors, {"FileNotFound", "NoSuchFileException", "ENOENT"});
}

bool tells_of_bad_input(std::string_view errors) {
  return mentions(errors, {"EOFError", "invalid literal for int", "NumberFormatException",
                           "InputMismatchException", "NoSuchElementException"});
}

}  // namespace nonet::judge

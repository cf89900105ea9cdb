// Patterns of digits, as automata.
#pragma once

#include <string>
#include <string_view>

#include <nonet/variant.hpp>

namespace nonet::variant {

struct Compiled {
  Automaton machine;
  std::string fault;  // It follows the rule's name, as in "has a ( that is not closed".
};

// The syntax is digits (A is 10), ., [1-3], [^5], ( ), |, *, +, ?, {n}, {n,} and {n,m}.
Compiled compile_regex(std::string_view pattern, int size);

}  // namespace nonet::variant

#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nonet::text {

// How a command wants puzzles of other sizes and rules to be read.
struct VariantOptions {
  // Which records are handed out as `Kind::variant`.
  enum class Take : std::uint8_t {
    none,      // They are refused, unless they turn out to be classic.
    variants,  // All that the classic reader does not read, and all that get `rules`.
    all,
  };

  int size = 0;                         // Of plain text. 0 if it was not stated.
  std::vector<std::string> rules = {};  // Are added to every puzzle.
  Take take = Take::none;
  std::string command = "this";  // Who refuses them.
};

}  // namespace nonet::text

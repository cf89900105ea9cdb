// LeetCode 37 asks for a function, `solveSudoku`, that fills a board of characters in place, and
// GeeksforGeeks for one that fills a board of integers. A driver makes a program of it: it reads a
// grid, calls the function, and prints `kBoardMark` and the board. There a blank is 0, and a cell
// that holds neither a digit nor a blank is -1.
#pragma once

#include <string>
#include <string_view>

#include "teach/judge/outline.hpp"

namespace nonet::judge {

// Parts the board from what the learner's code has printed, which LeetCode does not judge.
inline constexpr std::string_view kBoardMark = "\n@board\n";

struct Driver {
  // `code`, with its gaps filled to suit the learner's function.
  [[nodiscard]] std::string code_for(const Outline& outline) const;

  std::string_view language;
  std::string_view reading;    // Phrases that show code to read its own input, parted by commas.
  std::string_view signature;  // As LeetCode declares the function.
  std::string_view code;       // The file Main, which takes in the file Solution;
  bool appended = false;       // or else what follows the learner's code in Main.
};

// Null if the language has none.
const Driver* driver_for(std::string_view language);

// What LeetCode imports for Java. It is to share the first line with the learner's code.
inline constexpr std::string_view kJavaImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.util.concurrent.atomic.*; import java.math.*; ";

}  // namespace nonet::judge

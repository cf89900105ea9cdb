// LeetCode 37 asks for a function, `solveSudoku`, that fills a board of characters in place. A
// driver makes a program of it: it reads a grid, calls the function, and prints `kBoardMark` and
// the board. There a blank is 0, and a cell that holds neither a digit's character nor '.' is -1.
#pragma once

#include <string_view>

namespace nonet::judge {

// Parts the board from what the learner's code has printed, which LeetCode does not judge.
inline constexpr std::string_view kBoardMark = "\n@board\n";

struct Driver {
  std::string_view language;
  std::string_view reading;  // Phrases that show code to read its own input, parted by |.
  std::string_view code;     // The file Main, which takes in the file Solution;
  bool appended = false;     // or else what follows the learner's code in Main.
};

// Null if the language has none.
const Driver* driver_for(std::string_view language);

// What LeetCode imports for Java. It is to share the first line with the learner's code.
inline constexpr std::string_view kJavaImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

}  // namespace nonet::judge

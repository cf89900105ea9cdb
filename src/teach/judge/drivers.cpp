#include "teach/judge/drivers.hpp"

#include <array>

namespace nonet::judge {
namespace {

// In C and C++, a `main` of the learner's own is renamed, and never called.
constexpr std::string_view kCDriver = R"(
  #include <limits.h>
  #include <stdbool.h>
  #include <stdint.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  #define main unused_main
  #include "Solution.c"
  #undef main
  int main(void) {
    char cells[9][9], *board[9];
    int sizes[9];
    for (int i = 0, digit; i < 81 && scanf("%d", &digit) == 1; ++i) {
      cells[i / 9][i % 9] = digit == 0 ? '.' : '0' + digit;
      board[i / 9] = cells[i / 9];
      sizes[i / 9] = 9;
    }
    solveSudoku(board, 9, sizes);
    printf("\n@board\n");
    for (int i = 0; i < 81; ++i) {
      const char c = board[i / 9][i % 9];
      printf("%d%c", c == '.' ? 0 : c >= '1' && c <= '9' ? c - '0' : -1, i % 9 == 8 ? '\n' : ' ');
    }
  }
)";

// Only GCC's library has one header for everything.
constexpr std::string_view kCppDriver = R"(
  #if __has_include(<bits/stdc++.h>)
  #include <bits/stdc++.h>
  #else
  #include <algorithm>
  #include <array>
  #include <bit>
  #include <bitset>
  #include <cassert>
  #include <climits>
  #include <cmath>
  #include <cstring>
  #include <functional>
  #include <iostream>
  #include <list>
  #include <map>
  #include <numeric>
  #include <queue>
  #include <set>
  #include <stack>
  #include <unordered_map>
  #include <unordered_set>
  #include <vector>
  #endif
  using namespace std;
  #define main unused_main
  #include "Solution.cpp"
  #undef main
  int main() {
    std::vector<std::vector<char>> board(9, std::vector<char>(9));
    for (int i = 0, digit; i < 81 && std::cin >> digit; ++i) {
      board[i / 9][i % 9] = digit == 0 ? '.' : '0' + digit;
    }
    (new Solution())->solveSudoku(board);
    std::fflush(nullptr);
    std::cout << "\n@board\n";
    for (const auto& row : board) {
      const char* gap = "";
      for (const char c : row) {
        std::cout << gap << (c == '.' ? 0 : c >= '1' && c <= '9' ? c - '0' : -1);
        gap = " ";
      }
      std::cout << '\n';
    }
  }
)";

constexpr std::string_view kPythonDriver = R"(import sys
names = {"__name__": "solution"}
for module in ("typing string re collections heapq bisect copy math random itertools functools "
               "operator sys builtins").split():
    exec(f"from {module} import *", names)
exec("import string, re, collections, heapq, bisect, copy, math, random, itertools, functools, "
     "operator, sys", names)
board = [line.replace("0", ".").split() for line in sys.stdin.read().splitlines()]
with open("Solution.py", "rb") as file:
    exec(compile(file.read(), "Solution.py", "exec"), names)
solve = names["Solution"]().solveSudoku if "Solution" in names else names["solveSudoku"]
solve(board)
print("\n@board")
for row in board:
    print(*(0 if c == "." else c if c in list("123456789") else -1 for c in row))
)";

constexpr std::string_view kJavaDriver = R"(class Main {
  public static void main(String[] arguments) throws Exception {
    char[][] board = new char[9][9];
    for (int i = 0, c; (c = System.in.read()) >= 0;) {
      if (c >= '0') board[i / 9][i++ % 9] = c == '0' ? '.' : (char) c;
    }
    new Solution().solveSudoku(board);
    StringBuilder text = new StringBuilder("\n@board\n");
    for (int i = 0; i < 81; ++i) {
      char c = board[i / 9][i % 9];
      text.append(c == '.' ? 0 : c >= '1' && c <= '9' ? c - '0' : -1);
      text.append(i % 9 == 8 ? '\n' : ' ');
    }
    System.out.print(text);
  }
}
)";

constexpr std::string_view kJavaScriptDriver = R"(
;{
  const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
  const board = lines.map((line) => line.replace(/0/g, ".").split(" "));
  solveSudoku(board);
  const shown = (c) => (c === "." ? 0 : [..."123456789"].includes(c) ? c : -1);
  console.log("\n@board\n" + board.map((row) => row.map(shown).join(" ")).join("\n"));
}
)";

constexpr std::string_view kCReading =
    "cin|stdin|scanf|scanf_s|getchar|getchar_unlocked|gets|read ( 0|STDIN_FILENO";

constexpr auto kDrivers = std::to_array<Driver>({
    {"C", kCReading, kCDriver},
    {"C++", kCReading, kCppDriver},
    {"Python", "input (|stdin|fileinput|open ( 0|read ( 0", kPythonDriver},
    {"Java", "System . in|FileDescriptor . in", kJavaDriver},
    {"JavaScript", "stdin|readFileSync|readSync|readFile", kJavaScriptDriver, true},
});

}  // namespace

const Driver* driver_for(std::string_view language) {
  for (const Driver& driver : kDrivers) {
    if (driver.language == language) return &driver;
  }
  return nullptr;
}

}  // namespace nonet::judge

#include "teach/judge/drivers.hpp"

#include <array>

#include "base/lines.hpp"

namespace nonet::judge {
namespace {

// In C and C++, a `main` of the learner's own is renamed, and never called.
constexpr std::string_view kCDriver = R"(
  #include <assert.h>
  #include <ctype.h>
  #include <float.h>
  #include <limits.h>
  #include <math.h>
  #include <stdbool.h>
  #include <stddef.h>
  #include <stdint.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  #include <time.h>
  #define main unused_main
  #include "Solution.c"
  #undef main
  int main(void) {
    @Cell cells[9][9], *board[9];
    int sizes[9];
    for (int i = 0, digit; i < 81 && scanf("%d", &digit) == 1; ++i) {
      cells[i / 9][i % 9] = digit == 0 ? @blank : @zero + digit;
      board[i / 9] = cells[i / 9];
      sizes[i / 9] = 9;
    }
    (void)sizes;
    solveSudoku(@arguments);
    printf("\n@board\n");
    for (int i = 0; i < 81; ++i) {
      const int c = board[i / 9][i % 9];
      printf("%d", c == @blank ? 0 : c > @zero && c <= @zero + 9 ? c - @zero : -1);
      putchar(i % 9 == 8 ? '\n' : ' ');
    }
  }
)";

constexpr std::string_view kCppDriver = R"(
  #include <bits/stdc++.h>
  using namespace std;
  #define main unused_main
  #include "Solution.cpp"
  #undef main
  int main() {
    @declaration;
    for (int i = 0, digit; i < 81 && std::cin >> digit; ++i) {
      board[i / 9][i % 9] = digit == 0 ? @blank : @zero + digit;
    }
    @owner solveSudoku(board);
    std::fflush(nullptr);
    std::cout << "\n@board\n";
    for (const auto& row : board) {
      const char* gap = "";
      for (const int c : row) {
        std::cout << gap << (c == @blank ? 0 : c > @zero && c <= @zero + 9 ? c - @zero : -1);
        gap = " ";
      }
      std::cout << '\n';
    }
  }
)";

constexpr std::string_view kPythonDriver = R"(import sys
names = {"__name__": "solution"}
modules = ("typing string re collections heapq bisect copy math random itertools functools "
           "operator io sys builtins").split()
for module in modules:
    exec(f"from {module} import *", names)
exec("import time, " + ", ".join(modules), names)
cells = [@blank] + [type(@blank)(digit) for digit in range(1, 10)]
board = [[cells[int(word)] for word in line.split()] for line in sys.stdin.read().splitlines()]
with open("Solution.py", "rb") as file:
    exec(compile(file.read(), "Solution.py", "exec"), names)
solve = names["Solution"]().solveSudoku if "Solution" in names else names["solveSudoku"]
solve(board)
print("\n@board")
for row in board:
    print(*(cells.index(c) if c in cells else -1 for c in row))
)";

constexpr std::string_view kJavaDriver = R"(class Main {
  public static void main(String[] arguments) throws Exception {
    @Cell[][] board = new @Cell[9][9];
    for (int i = 0, c; (c = System.in.read()) >= 0;) {
      if (c >= '0') board[i / 9][i++ % 9] = (@Cell) (c == '0' ? @blank : @zero + c - '0');
    }
    new Solution().solveSudoku(board);
    StringBuilder text = new StringBuilder("\n@board\n");
    for (int i = 0; i < 81; ++i) {
      int c = board[i / 9][i % 9];
      text.append(c == @blank ? 0 : c > @zero && c <= @zero + 9 ? c - @zero : -1);
      text.append(i % 9 == 8 ? '\n' : ' ');
    }
    System.out.print(text);
  }
}
@pair)";

// LeetCode has JavaFX's Pair, which has the same methods.
constexpr std::string_view kJavaPair = R"(
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
}
)";

constexpr std::string_view kJavaScriptDriver = R"(
;{
  const cells = [@blank, ...[..."123456789"].map((@blank).constructor)];
  const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
  const board = lines.map((line) => line.split(" ").map((word) => cells[word]));
  if (typeof solveSudoku === "function") solveSudoku(board);
  else new Solution().solveSudoku(board);
  const shown = (row) => row.map((c) => cells.indexOf(c)).join(" ");
  console.log("\n@board\n" + board.map(shown).join("\n"));
}
)";

constexpr std::string_view kCReading =
    "cin,stdin,scanf,scanf_s,getchar,getchar_unlocked,gets,read ( 0,STDIN_FILENO";

constexpr auto kDrivers = std::to_array<Driver>({
    {"C", kCReading, "void solveSudoku(char** board, int boardSize, int* boardColSize)", kCDriver},
    {"C++", kCReading, "class Solution { public: void solveSudoku(vector<vector<char>>& board) }",
     kCppDriver},
    {"Python", "input (,stdin,fileinput,open ( 0,read ( 0",
     "class Solution: def solveSudoku(self, board)", kPythonDriver},
    {"Java", "System . in,FileDescriptor . in",
     "class Solution { public void solveSudoku(char[][] board) }", kJavaDriver},
    {"JavaScript", "stdin,readFileSync,readSync,readFile", "var solveSudoku = function(board)",
     kJavaScriptDriver, true},
});

}  // namespace

std::string Driver::code_for(const Outline& outline) const {
  const bool integers = outline.form == Form::integers;
  std::string text(code);
  const auto fill = [&](std::string_view gap, std::string_view with) {
    text = replaced(text, gap, with);
  };
  fill("@declaration", outline.takes_array
                           ? "@Cell board[9][9]"
                           : "std::vector<std::vector<@Cell>> board(9, std::vector<@Cell>(9))");
  fill("@arguments", outline.takes_array ? "cells" : "board, 9, sizes");
  fill("@owner ", outline.has_solution ? "(new Solution())->" : "");
  fill("@pair", outline.has_pair ? "" : kJavaPair);
  fill("@Cell", integers ? "int" : "char");
  fill("@blank", integers ? "0" : "'.'");
  fill("@zero", integers ? "0" : "'0'");
  return text;
}

const Driver* driver_for(std::string_view language) {
  for (const Driver& driver : kDrivers) {
    if (driver.language == language) return &driver;
  }
  return nullptr;
}

}  // namespace nonet::judge

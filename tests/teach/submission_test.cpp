// Source files: their language, their form, and the way back from a tool's words to the learner's.
#include <gtest/gtest.h>

#include "teach/judge/code.hpp"
#include "teach/judge/submission.hpp"

namespace nonet::judge {
namespace {

Submission submit(const std::string& file, std::string_view code) {
  return {*language_of(file), file, code};
}

TEST(Languages, GoByTheSuffixAndAllHaveTools) {
  EXPECT_EQ(language_of("내 풀이.v2.CPP")->name, "C++");
  EXPECT_EQ(language_of("my.py.txt"), nullptr);
  for (const Language& language : languages()) {
    for (const bool windows : {false, true})
      EXPECT_FALSE(toolchains_for(language, windows).empty());
  }
}

TEST(Submission, LeetCodesFormNamesTheFunctionAndReadsNothing) {
  const std::vector<std::tuple<std::string, std::string, Form>> cases = {
      {"a.py", "def solveSudoku(b):\n  '''no\n input()''' # stdin\n", Form::leetcode},
      {"a.py", "def solveSudoku(input): return input[0] // 3", Form::leetcode},
      {"a.py", "def solveSudoku(b): pass\nb = 9 // 3, input ()", Form::program},
      {"a.py", "# solveSudoku\nprint('solveSudoku')", Form::program},
      {"a.cpp", "void solveSudoku() { /* cin */ puts(\"\\\"scanf\"); } int main() {}",
       Form::leetcode},
      {"a.cpp", "void solveSudoku() { int n = 1'000; std::cin >> n; } int main() {}",
       Form::program},
      {"a.cpp", "void solveSudoku2() {} /* open", Form::program},
      {"a.java", "class A { void main() { solveSudoku(new Scanner(System.in)); } }", Form::program},
      {"a.js", "var solveSudoku = (b) => `\nstdin`", Form::leetcode},
      {"a.js", "solveSudoku(require('fs').readFileSync(0))", Form::program},
      {"a.cpp", "void solveSudoku() { std::cin.tie(0); } int main() {}", Form::leetcode},
      {"a.java", "class A { Scanner s = new Scanner(System.in); void solveSudoku() {} }",
       Form::leetcode},
      {"a.py", "import sys\ninput = sys.stdin.readline\ndef solveSudoku(b): f()", Form::leetcode},
      {"a.py", "def solveSudoku(b): return b[0][0] == 0", Form::integers},
      {"a.py", "def solveSudoku(b): return b[0][0] == '.' or len(b) == 0", Form::leetcode},
      {"a.py", "def solveSudoku(b: List[List[str]]): return b[0][0] == 0", Form::leetcode},
      {"a.cpp", "void solveSudoku(vector<vector<int>>& b) {}", Form::integers},
      {"a.java", "void solveSudoku(char[][] b) {} void solveSudoku(int i) {}", Form::leetcode},
      {"a.go", "func solveSudoku() {}", Form::program},
  };
  for (const auto& [file, code, form] : cases) EXPECT_EQ(submit(file, code).form(), form) << code;
}

TEST(Submission, CodeIsTakenAsIfPasted) {
  EXPECT_EQ(submit("a.py", "\xEF\xBB\xBFx # 답 \xbd\xba\r\n").files().at(0).text, "x # 답 ??\r\n");
}

TEST(Submission, JavasClassBecomesMain) {
  const auto adapted = [](std::string_view code) { return with_java_class(code, "main", "Main"); };
  EXPECT_EQ(adapted("package a.\nb;\npublic class A { void main() { A.f(\"A\"); } }"),
            "          \n  \n       class Main { void main() { Main.f(\"A\"); } }");
  EXPECT_EQ(adapted("class Main {} class B { Main m; void main() {} }"),
            "class Main_ {} class Main { Main_ m; void main() {} }");
  EXPECT_EQ(adapted("class A { void main() {} } class Main { void main() {} }"),
            "class A { void main() {} } class Main { void main() {} }");
  EXPECT_EQ(adapted("class main { void main() {} }"), "class Main { void main() {} }");
  EXPECT_EQ(adapted("class Main {"), "class Main {");
}

TEST(Submission, ErrorsNameTheLearnersFileAndLine) {
  const std::string code = "solveSudoku\n\n\n";
  const std::vector<std::tuple<std::string, std::string, std::string, int>> cases = {
      {"my.py", "\"Main.py\", line 9\n\"Solution.py\", line 3\n\"Solution.py\", line 2\n",
       "\"nonet's driver\", line 9\n\"my.py\", line 3\n\"my.py\", line 2\n", 2},
      {"my.cpp",
       "Solution.cpp:1:5: warning: a\nSolution.cpp:2:1: error: b\nSolution.cpp:3: error: c",
       "my.cpp:1:5: warning: a\nmy.cpp:2:1: error: b\nmy.cpp:3: error: c", 2},
      {"my.js", "at f (Main.js:3:1)\nat g (Main.js:1:1)\nat Main.js:8:3",
       "at f (my.js:3:1)\nat g (my.js:1:1)\nat nonet's driver:8:3", 3},
  };
  for (const auto& [file, errors, translated, line] : cases) {
    const nonet::Run run = submit(file, code).translate({.errors = errors});
    EXPECT_EQ(run.errors, translated);
    EXPECT_EQ(run.line, line);
  }
}

TEST(Submission, OnlyTheBoardIsJudged) {
  const nonet::Run run =
      submit("a.py", "solveSudoku").translate({.output = "5 5\r\n@board\r\n1 2\r\n"});
  EXPECT_EQ(run.aside, "5 5");
  EXPECT_EQ(run.output, "1 2\n");
}

}  // namespace
}  // namespace nonet::judge

#include "teach/judge/languages.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "base/characters.hpp"
#include "base/lines.hpp"

namespace nonet::judge {
namespace {

constexpr Limits kQuickBuild = {20, std::uint64_t{1} << 30};
// Go's first build compiles its library, and Kotlin's compiler is slow to start.
constexpr Limits kSlowBuild = {120, std::uint64_t{2} << 30};

// C++ has all the hallmarks of C, and comes after it, so that it takes more to be called C++.
constexpr auto kLanguages = std::to_array<Language>({
    {"C", ".c", kNativeSeconds, kQuickBuild, "# include <,int main (,scanf (,char * *"},
    {"C++", ".cpp .cc .cxx .c++", kNativeSeconds, kQuickBuild,
     "# include <,int main (,scanf (,char * *,using namespace,< iostream >,vector <,public :,"
     "cin > >,cout < <,< cstdio >,< bits /,std : : vector"},
    {"Python", ".py", kRuntimeSeconds, kQuickBuild, "def,elif,in range (,input ( ),import sys"},
    {"Java", ".java", kRuntimeSeconds, kQuickBuild,
     "import java,public class,static void main,public void,System . out,System . in,char [ ] [ ]"},
    {"JavaScript", ".js .cjs", kRuntimeSeconds, kQuickBuild,
     "console . log,require (,= function,function solveSudoku,for ( let,for ( var,] = = ="},
    {"Rust", ".rs", kNativeSeconds, kQuickBuild, "fn main,let mut,use std,impl Solution"},
    {"Go", ".go", kNativeSeconds, kSlowBuild, "package main,func main,func solveSudoku,: = 0 ;"},
    {"Kotlin", ".kt", kRuntimeSeconds, kSlowBuild, "fun main,fun solveSudoku,in 0 until,IntArray"},
});

// The flags follow Baekjoon's. Without -XX:-UsePerfData, a Java that is killed leaves a file
// behind. The folder is searched for headers last, for those that the system lacks.
constexpr auto kToolchains = std::to_array<Toolchain>({
    {"C", "gcc|clang|cc Main.c -o Main -O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ -lm", "./Main"},
    {"C++",
     "g++|clang++|c++ Main.cpp -o Main -O2 -Wall -std=gnu++20 -DONLINE_JUDGE -DBOJ -idirafter .",
     "./Main"},
    {"Python", "python3|python|pypy3 -m py_compile {own}", "python3|python|pypy3 Main.py"},
    {"Java", "javac -J-XX:-UsePerfData -encoding UTF-8 -cp . Main.java",
     "java -XX:-UsePerfData -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -cp . Main"},
    {"JavaScript", "node|nodejs --check {own}", "node|nodejs Main.js"},
    {"Rust", "rustc --edition 2021 -O -o Main Main.rs", "./Main"},
    {"Go", "go build -o Main Main.go", "./Main"},
    {"Kotlin", "kotlinc -J-XX:-UsePerfData Main.kt -include-runtime -d Main.jar",
     "java -XX:-UsePerfData -XX:+UseSerialGC -DONLINE_JUDGE=1 -DBOJ=1 -jar Main.jar"},
});

// These take the place of a language's others. python.exe may be only an advertisement.
constexpr auto kWindowsToolchains = std::to_array<Toolchain>({
    {"C", "gcc|clang Main.c -o Main.exe -O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ", "./Main.exe"},
    {"C", "cl /nologo Main.c /O2 /utf-8 /std:c11 /DONLINE_JUDGE /DBOJ /F8388608", "./Main.exe"},
    {"C++",
     "g++|clang++ Main.cpp -o Main.exe -O2 -Wall -std=gnu++2a -DONLINE_JUDGE -DBOJ -idirafter .",
     "./Main.exe"},
    {"C++", "cl /nologo Main.cpp /O2 /utf-8 /std:c++20 /EHsc /DONLINE_JUDGE /DBOJ /I. /F8388608",
     "./Main.exe"},
    {"Python", "py|python|python3|pypy3 -m py_compile {own}", "py|python|python3|pypy3 Main.py"},
    {"Rust", "rustc --edition 2021 -O -o Main.exe Main.rs", "./Main.exe"},
    {"Go", "go build -o Main.exe Main.go", "./Main.exe"},
});

}  // namespace

std::span<const Language> languages() { return kLanguages; }

const Language* language_of(std::string_view file) {
  const std::string name = lower_case(file);
  for (const Language& language : kLanguages) {
    for (const std::string& suffix : split(language.suffixes, ' ')) {
      if (name.ends_with(suffix)) return &language;
    }
  }
  return nullptr;
}

std::vector<Toolchain> toolchains_for(const Language& language, bool on_windows) {
  const auto fits = [&](const Toolchain& tools) { return tools.language == language.name; };
  std::vector<Toolchain> found;
  if (on_windows) std::ranges::copy_if(kWindowsToolchains, std::back_inserter(found), fits);
  if (found.empty()) std::ranges::copy_if(kToolchains, std::back_inserter(found), fits);
  return found;
}

std::vector<std::string> greeting_for(const std::string& tool) {
  if (tool == "cl") return {tool};
  if (tool == "go") return {tool, "version"};
  return {tool, is_among(tool, {"java", "javac", "kotlinc"}) ? "-version" : "--version"};
}

}  // namespace nonet::judge

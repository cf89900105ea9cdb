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

constexpr std::string_view kOptimise =
    "First make sure that it is built with -O2, as online judges do: that alone is often several "
    "times faster.";
constexpr std::string_view kOptimised =
    "It was built with -O2 already. Pass grids by reference or pointer, and use arrays, not sets "
    "or maps.";
constexpr std::string_view kUsePyPy =
    "The cheapest cure is PyPy, which online judges offer, and which often runs the same code "
    "several times faster: nonet judge -- pypy3 FILE.";
constexpr std::string_view kWithoutPyPy =
    "LeetCode has no PyPy, so the search itself has to get smaller.";
constexpr std::string_view kOptimiseOrUsePyPy =
    "The cheapest cures: build C or C++ with -O2, and run Python on PyPy.";
constexpr std::string_view kUseArrays =
    "Inside the search, use arrays of numbers or booleans, and make no new lists, sets or strings.";

constexpr auto kLanguages = std::to_array<Language>({
    {"C", ".c", kNativeSeconds, kQuickBuild, kOptimised},
    {"C++", ".cpp .cc .cxx .c++", kNativeSeconds, kQuickBuild, kOptimised},
    {"Python", ".py", kRuntimeSeconds, kQuickBuild, kUsePyPy},
    {"Java", ".java", kRuntimeSeconds, kQuickBuild, kUseArrays},
    {"JavaScript", ".js .cjs", kRuntimeSeconds, kQuickBuild, kUseArrays},
    {"Rust", ".rs", kNativeSeconds, kQuickBuild, kUseArrays},
    {"Go", ".go", kNativeSeconds, kSlowBuild, kUseArrays},
    {"Kotlin", ".kt", kRuntimeSeconds, kSlowBuild, kUseArrays},
});

// The flags follow Baekjoon's. Without -XX:-UsePerfData, a Java that is killed leaves a file
// behind.
constexpr auto kToolchains = std::to_array<Toolchain>({
    {"C", "gcc|clang|cc Main.c -o Main -O2 -Wall -std=gnu11 -DONLINE_JUDGE -DBOJ -lm", "./Main"},
    {"C++", "g++|clang++|c++ Main.cpp -o Main -O2 -Wall -std=gnu++20 -DONLINE_JUDGE -DBOJ",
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
    {"C++", "g++|clang++ Main.cpp -o Main.exe -O2 -Wall -std=gnu++2a -DONLINE_JUDGE -DBOJ",
     "./Main.exe"},
    {"C++", "cl /nologo Main.cpp /O2 /utf-8 /std:c++20 /EHsc /DONLINE_JUDGE /DBOJ /F8388608",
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

std::string_view cure_for(const Language& language, Form form) {
  return form == Form::leetcode && language.cure == kUsePyPy ? kWithoutPyPy : language.cure;
}

std::string_view cure_for(std::string_view runtime) {
  if (runtime.empty()) return kOptimise;
  if (runtime == "python" || runtime == "uv") return kUsePyPy;
  // A shell may be running anything.
  return runtime.ends_with("sh") ? kOptimiseOrUsePyPy : kUseArrays;
}

}  // namespace nonet::judge

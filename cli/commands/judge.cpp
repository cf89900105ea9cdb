#include "stream/jobs/judge.hpp"

#include <cstdlib>

#include "commands/commands.hpp"
#include "os/environment.hpp"
#include "os/error.hpp"
#include "teach/judge/languages.hpp"

namespace nonet::cli {
namespace {

constexpr int kMostSeconds = 3600;
constexpr std::uint64_t kMostMegabytes = 1 << 20;

template <class Seconds>
void declare_seconds(CommandLine& line, const std::string& name, Seconds& value,
                     const std::string& help) {
  line.option(name, "SECONDS", help, [name, &value](const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !(seconds >= 0.001 && seconds <= kMostSeconds)) {
      throw Error(name + " takes seconds, from 0.001 to " + std::to_string(kMostSeconds) +
                  ", not '" + text + "'");
    }
    value = seconds;
  });
}

void declare_path(CommandLine& line, const std::string& name, const std::string& placeholder,
                  std::string& value, const std::string& help) {
  line.option(name, placeholder, help, [name, &value](const std::string& path) {
    if (path.empty()) throw Error(name + " needs a name");
    value = path;
  });
}

void declare_judging(CommandLine& line, stream::JudgeOptions& options) {
  line.choice("--level", "LEVEL", {"standard", "brutal"}, "Inside the problem's promise, or beyond",
              [&](std::size_t i) { options.level = static_cast<judge::Level>(i); });
  declare_seconds(line, "--time-limit", options.seconds,
                  "For each test (default 1; 10 for Python, Java and such)");
  line.number("--memory-limit", options.megabytes, "Megabytes in use at once (default 256)", 1,
              kMostMegabytes);
  line.flag("--smallest", options.smallest, "Accept only the smallest solution");
  line.choice("--layout", "LAYOUT", {"grid", "rows"}, "Digits with spaces between, or without",
              [&](std::size_t i) { options.layout = i == 0 ? Layout::grid : Layout::rows; });
  line.number("--seed", options.seed, "Which tests to make (default 1)");
  declare_path(line, "--cases", "FILE", options.cases,
               "Run these puzzles in place of the built-in tests");
  line.flag("--keep-going", options.keep_going,
            "Run every test, and report each kind of failure once");
  declare_seconds(line, "--stress", options.stress_seconds,
                  "After the tests, go on with random ones for this long");
  line.choice("--to", "LAYOUT", {"json"}, "Write one object in place of the transcript",
              [&](std::size_t) { options.json = true; });
  declare_path(line, "--save", "DIR", options.folder,
               "Write the tests as .in and .out files; FILE may be left out");
  line.excludes("--cases", "--level");
}

// A single word is a source file, unless it follows --, or can be run and has no known suffix.
bool names_source(const std::vector<std::string>& words, const CommandLine& line) {
  if (words.size() != 1 || line.has_dashes()) return false;
  return judge::language_of(words.front()) != nullptr || !os::find_program(words.front());
}

}  // namespace

Status run_judge(CommandLine& line) {
  stream::JudgeOptions options;
  std::vector<std::string> words;
  bool checks = false;
  line.positionals(
      "FILE", words,
      "Source code in C, C++, Python, Java, JavaScript, Rust, Go or Kotlin; or after --, "
      "a command and its arguments");
  declare_judging(line, options);
  line.flag("--check", checks, "Take the files INPUT OUTPUT, and say whether that answer is right");
  for (const char* other : {"--cases", "--keep-going", "--stress", "--save"})
    line.excludes("--check", other);
  line.footer(
      "Baekjoon 2580 or LeetCode 37: nonet judge my.py\n"
      "Baekjoon 2239: nonet judge --smallest --layout rows my.cpp\n"
      "Any program: nonet judge -- ruby my.rb\n"
      "This is not a sandbox: the program runs with all your rights.");
  line.parse();
  if (checks) {
    if (words.size() != 2 || (words[0] == "-" && words[1] == "-"))
      throw Error("--check takes two files: nonet judge --check INPUT OUTPUT");
    return stream::check_output(words[0], words[1], options);
  }
  if (words.empty() && options.folder.empty()) {
    throw Error("name the program to judge, as in: nonet judge my.py");
  }
  if (names_source(words, line)) {
    options.source = words.front();
  } else {
    options.command = words;
  }
  return stream::judge_command(options);
}

}  // namespace nonet::cli

#include "stream/judge/judge.hpp"

#include <cstdlib>

#include "commands.hpp"
#include "os/environment.hpp"
#include "os/error.hpp"
#include "teach/judge/languages.hpp"

namespace nonet::cli {
namespace {

constexpr int kMostSeconds = 3600;
constexpr std::uint64_t kMostMegabytes = 1 << 20;

template <class Seconds>
void declare_seconds(jobs::Options& declared, const std::string& name, Seconds& value,
                     const std::string& help) {
  declared.add(name, jobs::Option::Type::text, "SECONDS", help,
               [&value](std::string_view given) -> jobs::Fault {
                 const std::string text(given);
                 char* end = nullptr;
                 const double seconds = std::strtod(text.c_str(), &end);
                 if (*end != '\0' || !(seconds >= 0.001 && seconds <= kMostSeconds)) {
                   return jobs::takes("seconds, from 0.001 to " + std::to_string(kMostSeconds),
                                      text);
                 }
                 value = seconds;
                 return {};
               });
}

void declare_judging(jobs::Options& declared, stream::JudgeOptions& options) {
  declared.choice("level", "LEVEL", {"standard", "brutal"},
                  "Inside the problem's promise, or beyond",
                  [&](std::size_t i) { options.level = static_cast<judge::Level>(i); });
  declare_seconds(declared, "time-limit", options.seconds,
                  "For each test (default 1; 10 for Python, Java and such)");
  declared.number("memory-limit", options.megabytes, "Megabytes in use at once (default 256)", 1,
                  kMostMegabytes);
  declared.flag("smallest", options.smallest, "Accept only the smallest solution");
  declared.choice("layout", "LAYOUT", {"grid", "rows"}, "Digits with spaces between, or without",
                  [&](std::size_t i) { options.layout = i == 0 ? Layout::grid : Layout::rows; });
  declared.number("seed", options.seed, "Which tests to make (default 1)");
  declared.text("cases", "FILE", options.cases, "Run these puzzles in place of the built-in tests");
  declared.flag("keep-going", options.keep_going,
                "Run every test, and report each kind of failure once");
  declare_seconds(declared, "stress", options.stress_seconds,
                  "After the tests, go on with random ones for this long");
  declared.choice("to", "LAYOUT", {"json"}, "Write one object in place of the transcript",
                  [&](std::size_t) { options.json = true; });
  declared.choice("lang", "LANG", {"en", "ko"},
                  "The report in English or Korean (default: as the locale)",
                  [&](std::size_t i) { options.lang = static_cast<judge::Lang>(i); });
  declared.text("save", "DIR", options.folder,
                "Write the tests as .in and .out files; FILE may be left out");
  declared.excludes("cases", {"level"});
}

// A single word is a source file, unless it follows --, or can be run and has no known suffix.
bool names_source(const std::vector<std::string>& words, const Arguments& arguments) {
  if (words.size() != 1 || std::ranges::count(arguments, "--") > 0) return false;
  return judge::language_of(words.front()) != nullptr || !os::find_program(words.front());
}

}  // namespace

Status run_judge(const Arguments& arguments) {
  stream::JudgeOptions options;
  options.lang = judge::lang_of(os::message_locale());
  jobs::Options declared(dashed);
  bool checks = false;
  declare_judging(declared, options);
  declared.flag("check", checks,
                "Take the files INPUT OUTPUT, and say whether that answer is right");
  declared.excludes("check", {"cases", "keep-going", "stress", "save"});
  const Arguments words = parse(
      {.command = "judge",
       .summary = kJudgeSummary,
       .files = "Source code in C, C++, Python, Java, JavaScript, Rust, Go or Kotlin; or after --, "
                "a command and its arguments",
       .footer = "Baekjoon 2580 or LeetCode 37: nonet judge my.py\n"
                 "Baekjoon 2239: nonet judge --smallest --layout rows my.cpp\n"
                 "Any program: nonet judge -- ruby my.rb\n"
                 "This is not a sandbox: the program runs with all your rights."},
      declared, arguments);
  if (const jobs::Fault fault = declared.check()) throw Error(*fault);
  if (checks) {
    if (words.size() != 2 || (words[0] == "-" && words[1] == "-"))
      throw Error("--check takes two files: nonet judge --check INPUT OUTPUT");
    return stream::check_output(words[0], words[1], options);
  }
  if (words.empty() && options.folder.empty()) {
    throw Error("name the program to judge, as in: nonet judge my.py");
  }
  if (names_source(words, arguments)) {
    options.source = words.front();
  } else {
    options.command = words;
  }
  return stream::judge_command(options);
}

}  // namespace nonet::cli

#include "stream/jobs/judge.hpp"

#include <cstdlib>

#include "commands/commands.hpp"
#include "os/error.hpp"

namespace nonet::cli {
namespace {

constexpr int kMostSeconds = 3600;
constexpr std::uint64_t kMostMegabytes = 1 << 20;

double parse_seconds(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds >= 0.001 && seconds <= kMostSeconds) return seconds;
  throw Error("--time-limit takes seconds, from 0.001 to " + std::to_string(kMostSeconds) +
              ", not '" + text + "'");
}

stream::JudgeOptions parse_options(CommandLine& line) {
  stream::JudgeOptions options;
  line.positionals("COMMAND", options.command, "After --, the program to judge and its arguments");
  line.choice("--level", "LEVEL", {"standard", "brutal"}, "Inside the problem's promise, or beyond",
              [&](std::size_t i) { options.level = static_cast<judge::Level>(i); });
  line.option("--time-limit", "SECONDS", "For each test (default 1; 10 for Python, Java and such)",
              [&](const std::string& text) { options.seconds = parse_seconds(text); });
  line.number("--memory-limit", options.megabytes, "Megabytes in use at once (default 256)", 1,
              kMostMegabytes);
  line.flag("--smallest", options.rules.smallest, "Accept only the smallest solution");
  line.choice("--layout", "LAYOUT", {"grid", "rows"}, "Digits with spaces between, or without",
              [&](std::size_t i) { options.rules.layout = i == 0 ? Layout::grid : Layout::rows; });
  line.number("--seed", options.seed, "Which tests to make (default 1)");
  line.option("--save", "DIR", "Write the tests as .in and .out files; COMMAND may be left out",
              [&](const std::string& folder) {
                if (folder.empty()) throw Error("--save needs the name of a folder");
                options.folder = folder;
              });
  line.footer(
      "Baekjoon 2580: nonet judge -- python3 my.py\n"
      "Baekjoon 2239: nonet judge --smallest --layout rows -- ./a.out\n"
      "This is not a sandbox: the program runs with all your rights.");
  line.parse();
  if (options.command.empty() && options.folder.empty()) {
    throw Error("name the program to judge, as in: nonet judge -- python3 my.py");
  }
  return options;
}

}  // namespace

Status run_judge(CommandLine& line) { return stream::judge_command(parse_options(line)); }

}  // namespace nonet::cli

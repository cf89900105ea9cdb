#include "os/runtime.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <span>
#include <sstream>

#include "os/environment.hpp"

namespace nonet::os {
namespace {

constexpr auto kRuntimes = std::to_array<std::string_view>(
    {"python", "pypy",   "uv",     "java",   "kotlin",  "scala", "groovy",  "clojure",
     "node",   "nodejs", "deno",   "bun",    "ts-node", "tsx",   "ruby",    "perl",
     "php",    "lua",    "luajit", "dotnet", "mono",    "julia", "Rscript", "racket",
     "guile",  "sbcl",   "runghc", "elixir", "escript", "dart",  "tclsh",   "awk",
     "gawk",   "mawk",   "sh",     "bash",   "dash",    "zsh",   "ksh",     "pwsh"});

// Commands that run one of their arguments.
constexpr auto kWrappers = std::to_array<std::string_view>(
    {"env", "nice", "nohup", "time", "timeout", "stdbuf", "taskset", "npx", "poetry", "conda"});

// "/usr/bin/python3.11" and "py.exe" as "python".
std::string bare_name(const std::string& word) {
  std::string name = word.substr(word.find_last_of("/\\") + 1);
  if (name.ends_with(".exe")) name.resize(name.size() - 4);
  if (name == "py") return "python";
  return name.substr(0, name.find_last_not_of("0123456789.") + 1);
}

bool is_among(std::span<const std::string_view> names, const std::string& word) {
  return std::ranges::find(names, bare_name(word)) != names.end();
}

std::string runtime_named_in(const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (is_among(kRuntimes, word)) return bare_name(word);
    if (!is_among(kWrappers, words.front())) break;
  }
  return {};
}

// The words after the #! that starts a script.
std::vector<std::string> interpreter_of(const std::string& file) {
  std::array<char, 256> line{};
  std::ifstream(file).get(line.data(), line.size());
  if (!std::string_view(line.data()).starts_with("#!")) return {};
  std::istringstream rest(&line[2]);
  std::vector<std::string> words;
  for (std::string word; rest >> word;) words.push_back(word);
  return words;
}

}  // namespace

std::string find_runtime(const std::vector<std::string>& command) {
  const std::string named = runtime_named_in(command);
  return named.empty()
             ? runtime_named_in(interpreter_of(find_program(command.front()).value_or("")))
             : named;
}

void fit_java_into(std::uint64_t bytes) {
  // A fifth is left for the virtual machine itself. The user's own options come later, and win.
  constexpr std::uint64_t kLeastToStart = 32 << 20;
  std::string options =
      "-XX:MaxRAM=" + std::to_string(std::max(bytes, kLeastToStart)) + " -XX:MaxRAMPercentage=80";
  if (const char* own = std::getenv("JAVA_TOOL_OPTIONS")) options.append(" ").append(own);
  set_variable("JAVA_TOOL_OPTIONS", options);
}

std::string without_java_notice(std::string errors) {
  const std::size_t start = errors.find("Picked up JAVA_TOOL_OPTIONS");
  const std::size_t end = errors.find('\n', start);
  if (end != std::string::npos) errors.erase(start, end + 1 - start);
  return errors;
}

}  // namespace nonet::os

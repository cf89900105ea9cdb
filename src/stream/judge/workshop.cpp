#include "stream/judge/workshop.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/lines.hpp"
#include "os/environment.hpp"
#include "os/error.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"
#include "os/process.hpp"
#include "stream/judge/judge_inputs.hpp"

namespace nonet::stream {
namespace {

const judge::Language& require_language(const std::string& file) {
  if (const judge::Language* language = judge::language_of(file)) return *language;
  if (!os::exists(file)) throw Error(file + ": there is no such file or program");
  std::vector<std::string> suffixes;
  for (const auto& language : judge::languages()) {
    suffixes.push_back(split(language.suffixes, ' ').front());
  }
  throw Error(fmt::format(
      "{}: the judge cannot tell its language; it builds {}. For any other, give the command that "
      "runs it, as in: nonet judge -- ruby my.rb",
      file, fmt::join(suffixes, " ")));
}

std::string read_source(const std::string& file) {
  constexpr std::size_t kMostBytes = 1 << 20;
  const std::string code = read_text(file, kMostBytes);
  if (code.size() > kMostBytes) throw Error(file + ": a source file may be at most 1 MB long");
  return code;
}

bool is_built_here(const std::string& program) { return program.starts_with("./"); }

// Settles a choice of programs, such as "g++|clang++", on the first that is installed, if any is.
bool settle(std::string& choice) {
  if (is_built_here(choice)) return true;
  for (const std::string& program : split(choice, '|')) {
    if (!os::find_program(program)) continue;
    choice = program;
    return true;
  }
  return false;
}

}  // namespace

Workshop::Workshop(const std::string& file)
    : file_(file),
      language_(require_language(file)),
      submission_(language_, file, read_source(file)) {
  choose_tools();
  for (const auto& [name, text] : submission_.files()) {
    os::OutputFile copy(folder_.path() + name);
    copy.write(text);
    copy.commit();
  }
}

void Workshop::choose_tools() {
  const auto words = [&](std::string_view command) {
    return split(replaced(command, "{own}", submission_.files().front().name), ' ');
  };
  Words missing;
  for (const judge::Toolchain& tools : judge::toolchains_for(language_, os::kIsWindows)) {
    build_ = words(tools.build);
    run_ = words(tools.run);
    const bool builds = settle(build_.front());
    if (builds && settle(run_.front())) return;
    missing.push_back(replaced((builds ? run_ : build_).front(), "|", " or "));
  }
  throw Error(fmt::format("{} is {}, which needs {}; none is on PATH, so install one", file_,
                          language_.name, fmt::join(missing, " or ")));
}

std::string Workshop::description() const {
  return fmt::format(
      "{} is {}{}. In a temporary folder, as {}:\n  {}\n  {}\n", printable(file_), language_.name,
      form() == judge::Form::leetcode ? " in LeetCode's form, and gets a driver" : "",
      submission_.files().front().name, fmt::join(build_, " "), fmt::join(run_, " "));
}

judge::Build Workshop::build() const {
  const Limits& limits = language_.build_limits;
  Run run = run_here(build_, "", limits);
  // Some compilers complain on standard output.
  if (!run.flooded()) run.errors.insert(0, std::exchange(run.output, {}));
  return judge::review_build(submission_.translate(std::move(run)), limits);
}

Run Workshop::run(std::string_view input, const Limits& limits) const {
  return submission_.translate(run_here(run_, input, limits));
}

Run Workshop::run_here(Words command, std::string_view input, const Limits& limits) const {
  std::string& program = command.front();
  program = is_built_here(program) ? folder_.path() + program.substr(2)
                                   : os::find_program(program).value_or(program);
  Run run = os::run_once(command, input, limits, folder_.path());
  run.errors = replaced(run.errors, folder_.path(), "");
  return run;
}

}  // namespace nonet::stream

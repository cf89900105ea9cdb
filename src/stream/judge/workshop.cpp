#include "stream/judge/workshop.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <utility>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "os/environment.hpp"
#include "os/error.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"
#include "os/process.hpp"
#include "stream/judge/judge_inputs.hpp"
#include "teach/judge/likeness.hpp"

namespace nonet::stream {
namespace {

using judge::operator""_msg;

const judge::Language& require_language(const std::string& file, judge::Lang lang) {
  if (const judge::Language* language = judge::language_of(file)) return *language;
  if (!os::exists(file)) throw Error(file + ": there is no such file or program");
  std::vector<std::string> suffixes;
  for (const auto& language : judge::languages()) {
    suffixes.push_back(split(language.suffixes, ' ').front());
  }
  const judge::Message message =
      "{file}: the judge cannot tell its language; it builds {suffixes}. For any other, give the "
      "command that runs it, as in: nonet judge -- ruby my.rb"_msg.with(
          {{"file", file}, {"suffixes", fmt::to_string(fmt::join(suffixes, " "))}});
  throw Error(message.in(lang));
}

std::string read_source(const std::string& file) {
  constexpr std::size_t kMostBytes = 1 << 20;
  const std::string code = read_text(file, kMostBytes);
  if (code.size() > kMostBytes) throw Error(file + ": a source file may be at most 1 MB long");
  return code;
}

bool is_built_here(const std::string& program) { return program.starts_with("./"); }

}  // namespace

Workshop::Workshop(const std::string& file, judge::Lang lang)
    : file_(file),
      lang_(lang),
      language_(require_language(file, lang)),
      submission_(language_, file, read_source(file)) {
  choose_tools();
  for (const auto& [name, text] : submission_.files()) save(name, judge::with_input_file(text));
  if (language_.name == "C++") save(judge::kAllHeadersFile, judge::all_headers());
}

void Workshop::save(std::string_view name, std::string_view text) const {
  const std::string path = folder_.path() + std::string(name);
  if (contains(name, "/")) os::make_folder(path.substr(0, path.rfind('/')));
  os::OutputFile file(path);
  file.write(text);
  file.commit();
}

// Settles a choice of programs, such as "g++|clang++", on the first that works, if any does. One
// may be on PATH and not work: macOS has a javac with no JDK behind it, and Windows a python.exe
// that only opens the Store.
bool Workshop::settle(std::string& choice, Words& broken) const {
  if (is_built_here(choice)) return true;
  for (const std::string& program : split(choice, '|')) {
    if (!os::find_program(program)) continue;
    const Run greeting = run_here(judge::greeting_for(program), "", language_.build_limits);
    if (greeting.usage.exit_status != 0 && !greeting.flooded()) {
      const std::vector<std::string_view> said = lines_of(greeting.errors);
      broken.push_back(program + (said.empty() ? "" : " (" + printable(said.front(), 200) + ")"));
      continue;
    }
    choice = program;
    return true;
  }
  return false;
}

void Workshop::choose_tools() {
  const auto words = [&](std::string_view command) {
    return split(replaced(command, "{own}", submission_.files().front().name), ' ');
  };
  Words missing;
  Words broken;
  for (const judge::Toolchain& tools : judge::toolchains_for(language_, os::kIsWindows)) {
    build_ = words(tools.build);
    run_ = words(tools.run);
    const bool one_tool = build_.front() == run_.front();
    const bool builds = settle(build_.front(), broken);
    if (one_tool) run_.front() = build_.front();
    if (builds && (one_tool || settle(run_.front(), broken))) return;
    std::ranges::copy(split((builds ? run_ : build_).front(), '|'), std::back_inserter(missing));
  }
  judge::Message tools = {missing.front(), missing.front()};
  for (const std::string& tool : std::span(missing).subspan(1)) {
    tools = "{first} or {second}"_msg.with({{"first", tools}, {"second", tool}});
  }
  const judge::Wording wording =
      broken.empty()
          ? "{file} is {language}, which needs {tools}; none is on PATH, so install one"_msg
          : "{file} is {language}, which needs {tools}; install one, since what is on PATH does "
            "not work: {broken}"_msg;
  const judge::Message message =
      wording.with({{"file", file_},
                    {"language", language_.name},
                    {"tools", tools},
                    {"broken", fmt::to_string(fmt::join(broken, ", "))}});
  throw Error(message.in(lang_));
}

std::string Workshop::description() const {
  // In the order of `judge::Form`.
  constexpr std::array kKinds = {
      "{file} is {language}."_msg,
      "{file} is {language} in LeetCode's form, and gets a driver."_msg,
      "{file} is {language} in GeeksforGeeks's form, and gets a driver that passes integers."_msg};
  const judge::Message message =
      kKinds[static_cast<int>(form())].with(
          {{"file", printable(file_)}, {"language", language_.name}}) +
      "In a temporary folder, as {name}:"_msg.with({{"name", submission_.files().front().name}});
  return fmt::format("{}\n  {}\n  {}\n", message.in(lang_), fmt::join(build_, " "),
                     fmt::join(run_, " "));
}

judge::Background Workshop::background() const {
  judge::Background background = background_of(submission_, judge::Venue::command);
  if (run_.front() == "pypy3") background.cure = judge::background_of("pypy").cure;
  return background;
}

judge::Build Workshop::build() const {
  const Limits& limits = language_.build_limits;
  Run run = run_here(build_, "", limits);
  // Some compilers complain on standard output.
  if (!run.flooded()) run.errors.insert(0, std::exchange(run.output, {}));
  return review_build(submission_, background(), submission_.translate(std::move(run)), limits);
}

Run Workshop::run(std::string_view input, const Limits& limits) const {
  if (contains(submission_.code(), judge::kInputFile)) save(judge::kInputFile, input);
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

#include "teach/judge/build.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "teach/judge/code.hpp"
#include "teach/judge/proofreading.hpp"

namespace nonet::judge {
namespace {

Message why_it_was_stopped(const Run& run, const Limits& limits) {
  if (run.flooded()) {
    return "the compiler ran away, and was stopped after {size} KB of output"_msg.with(
        {{"size", kMostOutput >> 10}});
  }
  switch (run.usage.breach) {
    case Breach::time:
      return "the compiler ran away, and was stopped after {seconds} s"_msg.with(
          {{"seconds", limits.seconds}});
    case Breach::memory:
      return "the compiler ran away, and was stopped at {size} MB of memory"_msg.with(
          {{"size", limits.bytes >> 20}});
    case Breach::processes:
      return "the compiler ran away, and was stopped at {count} processes"_msg.with(
          {{"count", kMostProcesses}});
    case Breach::none: break;
  }
  if (run.usage.signal == 0) return {};
  return "the compiler crashed ({signal})"_msg.with({{"signal", run.signal_name}});
}

// A linker's complaint need not have the word "error".
std::size_t find_first_error(std::string_view messages) {
  std::size_t first = messages.npos;
  for (const std::string_view sign :
       {"error:", ": error ", "undefined reference", "Undefined symbols", "multiple definition"}) {
    first = std::min(first, messages.find(sign));
  }
  return first;
}

std::string_view from_line_at(std::string_view text, std::size_t at) {
  return text.substr(text.rfind('\n', at) + 1);
}

// Warnings must not push the first error out of sight.
std::string from_first_error(const std::string& messages) {
  const std::size_t error = find_first_error(messages);
  if (error == messages.npos || messages.find("warning:") > error) return messages;
  return std::string(from_line_at(messages, error));
}

// The name that a linker could not find, in the words of GNU's, LLVM's, Microsoft's or Apple's.
std::string_view undefined_name(std::string_view messages) {
  for (const std::string_view lead : {"undefined reference to ", "undefined symbol: ",
                                      "unresolved external symbol ", ":\n  \"_"}) {
    const std::size_t at = messages.find(lead);
    if (at == messages.npos) continue;
    const std::string_view rest = trim(messages.substr(at + lead.size()), CharSet("`'"));
    return rest.substr(0, rest.find_first_of("('\" \r\n"));
  }
  return {};
}

// The name that GCC or clang finds both in the program and in namespace std, as after `int size;`.
std::string clashing_name(std::string_view messages) {
  constexpr std::string_view kLead = "error: reference to ";
  const std::size_t start = messages.find(kLead);
  const std::size_t end = messages.find(" is ambiguous", start);
  if (end == messages.npos) return {};
  const std::string_view quoted = messages.substr(0, end).substr(start + kLead.size());
  const std::string name(trim(quoted, CharSet("'‘’")));
  return contains(messages, "std::" + name) ? name : "";
}

// The first complaint is of a line of the driver. Node.js names that line before all else.
bool blames_driver(std::string_view messages) {
  const std::size_t error = find_first_error(messages);
  return from_line_at(messages, error == messages.npos ? 0 : error).starts_with(kDriverName);
}

// A string that is left open hides the brackets after it, and is itself the mistake.
bool has_open_string(std::string_view line) {
  return std::ranges::count(line, '"') % 2 == 1 || std::ranges::count(line, '\'') % 2 == 1;
}

void find_mistake(Build& build, const Submission& submission, const Background& background,
                  const Run& run) {
  const Language& language = submission.language();
  const std::string_view code = submission.code();
  const Words tokens = tokens_of(code, language.has_hash_comments());

  build.mistake = background.other_language;
  if (build.mistake.empty()) build.mistake = odd_character(language, code, run);
  if (!build.mistake.empty()) return;

  const std::string_view bracket = unclosed_bracket(tokens);
  if (!bracket.empty() && !has_open_string(line_numbered(build.line, code))) {
    // The compiler reads on into the driver, and what it says of that would only mislead.
    if (blames_driver(build.messages)) {
      build.messages.clear();
      build.line = line_of(bracket, code);
    }
    build.mistake =
        "A closing bracket is missing, for the {bracket} on line {line} or for one after it."_msg
            .with({{"bracket", bracket}, {"line", line_of(bracket, code)}});
    return;
  }
  const auto name = std::ranges::find(tokens, undefined_name(build.messages));
  if (name != tokens.end()) {
    build.line = line_of(*name, code);
    build.mistake = "It uses {name}, which is defined nowhere. Check the spelling."_msg.with(
        {{"name", printable(*name, 40)}});
  } else if (const std::string clash = clashing_name(build.messages); !clash.empty()) {
    build.mistake =
        "Its name {name} clashes with std::{name}, which \"using namespace std\" brings in. Give "
        "yours another name."_msg.with({{"name", printable(clash, 40)}});
  } else if (background.cannot_start) {
    build.mistake = background.misfit;
  } else if (blames_driver(build.messages)) {
    build.mistake = background.signature;
  }
}

}  // namespace

Build review_build(const Submission& submission, const Background& background, const Run& run,
                   const Limits& limits) {
  Build build = {why_it_was_stopped(run, limits), from_first_error(run.errors), run.line};
  if (build.failed() || run.usage.exit_status == 0) return build;
  build.reason = "it does not compile"_msg;
  find_mistake(build, submission, background, run);
  return build;
}

}  // namespace nonet::judge

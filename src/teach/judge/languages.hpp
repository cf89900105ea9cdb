// The languages that the judge can build, and what it knows of each.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/run.hpp"
#include "teach/judge/answer.hpp"

namespace nonet::judge {

// The time for a test: of machine code, and of what runs on an interpreter or a virtual machine.
inline constexpr double kNativeSeconds = 1;
inline constexpr double kRuntimeSeconds = 10;

struct Language {
  [[nodiscard]] bool has_hash_comments() const { return name == "Python"; }

  std::string_view name;
  std::string_view suffixes;  // Parted by spaces. The judge's own files get the first.
  double seconds;
  Limits build_limits;
  std::string_view hallmarks;  // Phrases that tell it from the others, parted by commas.
};

// Two commands, to be run in the folder of a `Submission`. Words are parted by spaces. The first
// may be a choice of programs, as in "g++|clang++", and "{own}" is the file of the learner's code.
struct Toolchain {
  std::string_view language;
  std::string_view build;
  std::string_view run;
};

std::span<const Language> languages();

// By the suffix of a file's name, in either case. Null if none has it.
const Language* language_of(std::string_view file);

// The ways to build a language, the best first.
std::vector<Toolchain> toolchains_for(const Language& language, bool on_windows);

// The command with which a tool only shows that it works, as by printing its version.
std::vector<std::string> greeting_for(const std::string& tool);

}  // namespace nonet::judge

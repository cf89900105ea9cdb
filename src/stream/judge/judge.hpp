// Judging a program on this machine, with a transcript or JSON on standard output.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "teach/judge/answer.hpp"
#include "teach/judge/suite.hpp"
#include "write/result.hpp"

namespace nonet::stream {

struct JudgeOptions {
  std::string source;                // A file to build,
  std::vector<std::string> command;  // or a program that is ready; or neither, just to `save`.
  judge::Level level = judge::Level::standard;
  std::optional<double> seconds;
  std::uint64_t megabytes = 256;
  std::optional<Layout> layout;
  bool smallest = false;
  std::uint64_t seed = 1;
  std::string cases;
  bool keep_going = false;
  double stress_seconds = 0;
  bool json = false;
  judge::Lang lang = judge::Lang::en;
  std::string folder;  // To save the tests in.
};

Status judge_command(const JudgeOptions& options);

// Whether the file `output` is a right answer to the puzzle in the file `input`.
Status check_output(const std::string& input, const std::string& output,
                    const JudgeOptions& options);

}  // namespace nonet::stream

// Judging a program on this machine, with a transcript on standard output.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stream/status.hpp"
#include "teach/judge/answer.hpp"
#include "teach/judge/suite.hpp"

namespace nonet::stream {

struct JudgeOptions {
  std::vector<std::string> command;
  judge::Level level = judge::Level::standard;
  std::optional<double> seconds;
  std::uint64_t megabytes = 256;
  judge::Rules rules;
  std::uint64_t seed = 1;
  std::string folder;
};

Status judge_command(const JudgeOptions& options);

}  // namespace nonet::stream

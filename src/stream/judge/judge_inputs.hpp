// The files that the judge reads. Whatever is wrong with one throws an Error that names its place.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <nonet/text.hpp>

#include "teach/judge/suite.hpp"

namespace nonet::stream {

// A file's text as UTF-8, with no byte order mark. If it is longer than `most`, so is the result,
// but the rest is not read.
std::string read_text(const std::string& path, std::size_t most);

struct Cases {
  std::vector<judge::Case> puzzles;  // At least one, and each has a solution.
  Layout layout = Layout::grid;      // Of the last.
};

Cases read_cases(const std::string& path);

// Names the command that judges a file, if it is source code with no puzzle inside.
void suggest_judging(const std::string& path);

}  // namespace nonet::stream

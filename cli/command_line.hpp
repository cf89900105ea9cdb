// Carries a command's arguments to its options.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jobs/common/options.hpp"

namespace nonet::cli {

using Arguments = std::vector<std::string>;

// Thrown by `parse` once it has answered --help or --version.
struct NothingToDo {};

// What --help says besides the options.
struct Usage {
  std::string_view command;
  std::string_view summary;
  std::string_view files;  // What the arguments that are no options are. Empty if it takes none.
  std::string_view footer;
};

// "--keep-columns".
std::string dashed(std::string_view name);

// Sets the options, and returns the other arguments. Throws an Error on bad usage.
Arguments parse(const Usage& usage, jobs::Options& options, const Arguments& arguments);

}  // namespace nonet::cli

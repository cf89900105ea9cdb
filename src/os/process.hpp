// Running somebody's program once, on one input.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/run.hpp"
#include "os/error.hpp"

namespace nonet::os {

// Standard input is a file that holds `input`, as on an online judge. If a `folder` is given, the
// program runs there, and keeps its temporary files there. Throws an Error if it cannot be started.
// A signal that would end the judge takes effect once the program's processes are gone.
Run run_once(const std::vector<std::string>& command, std::string_view input, const Limits& limits,
             const std::string& folder = {});

// The error for a program that could not be started, with a hint at what was meant.
Error cannot_start(const std::string& name, const std::string& cause, bool not_found);

}  // namespace nonet::os

// Running somebody's program once, on one input.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/judge/run.hpp"

namespace nonet::os {

// `input` must be small enough to wait in a pipe. Throws an Error if the program cannot be started.
// A signal that would end the judge takes effect once the program's processes are gone.
judge::Run run_once(const std::vector<std::string>& command, std::string_view input,
                    const judge::Limits& limits);

}  // namespace nonet::os

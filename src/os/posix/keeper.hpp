// The keeper is a process that stands between the judge and the program. It starts the program,
// holds it to its limits, and ends it along with all that it has started. Being a process of its
// own, it does so even if the judge is killed outright.
#pragma once

#include <string>
#include <vector>

#include "base/run.hpp"

namespace nonet::os {

// File descriptors.
struct Wiring {
  int input;
  int output;
  int errors;
  int lifeline;  // When its other end is shut, the run is cut short.
};

// To be called in a freshly forked process. Returns when no process of the program is left.
Usage keep(std::vector<std::string> command, const std::string& folder, const Limits& limits,
           const Wiring& wiring) noexcept;

}  // namespace nonet::os

// What the judge knows of language runtimes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace nonet::os {

// The interpreter or virtual machine that a command runs on, such as "python". Empty if none.
std::string find_runtime(const std::vector<std::string>& command);

// Java sizes its heap by the machine's memory, and lets garbage pile up to match. This tells any
// Java that is started from now on that the machine has `bytes`.
void fit_java_into(std::uint64_t bytes);

// Standard error without the line in which Java acknowledges that.
std::string without_java_notice(std::string errors);

}  // namespace nonet::os

#pragma once

#include <string>
#include <vector>

namespace nonet::os {

// What follows the program's name, in UTF-8. Where no shell expands wildcards, this does.
std::vector<std::string> arguments(int argc, char** argv);

}  // namespace nonet::os

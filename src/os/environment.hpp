// What this process hands on to the programs that it starts.
#pragma once

#include <optional>
#include <string>

namespace nonet::os {

extern const bool kIsWindows;

// The full path of the program that a name stands for: on PATH, unless it names a folder too.
// On Windows, a compiler that is installed elsewhere is put on PATH first.
std::optional<std::string> find_program(const std::string& name);

void set_variable(const std::string& name, const std::string& value);

}  // namespace nonet::os

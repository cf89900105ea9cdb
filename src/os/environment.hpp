// What this process hands on to the programs that it starts.
#pragma once

#include <optional>
#include <string>

namespace nonet::os {

extern const bool kIsWindows;

// The full path of the program that a name stands for: on PATH, unless it names a folder too.
// On Windows, a compiler that is installed elsewhere is put on PATH first.
std::optional<std::string> find_program(const std::string& name);

// The locale that the user reads messages in, such as "ko_KR.UTF-8" or "ko". It may be empty.
std::string message_locale();

void set_variable(const std::string& name, const std::string& value);

}  // namespace nonet::os

// Questions about files. "-" is standard input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace nonet::os {

// The file that keeps nothing.
extern const char* const kNullDevice;

bool exists(const std::string& path);

// Nothing if the input can be read only once.
std::optional<std::uint64_t> size_of(const std::string& path);

bool same_file(const std::string& a, const std::string& b);

// Makes a folder, and those above it. Throws an Error.
void make_folder(const std::string& path);

}  // namespace nonet::os

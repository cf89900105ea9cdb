// Text for people to read, from text that may hold any bytes at all.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

// The lines that are not empty, without the spaces around them.
std::vector<std::string_view> lines_of(std::string_view text);

// The parts of a text between separators, even those that are empty.
std::vector<std::string> split(std::string_view text, char separator);

// `text` with every `old` replaced.
std::string replaced(std::string_view text, std::string_view old, std::string_view replacement);

// The start of a line, with all that could upset a terminal written as \xNN.
std::string printable(std::string_view line, std::size_t most = SIZE_MAX);

// The same for text of any length, whose line breaks, and bytes that are not UTF-8, stay.
std::string without_controls(std::string_view text);

// 1234567 as "1,234,567".
std::string with_commas(std::uint64_t number);

}  // namespace nonet

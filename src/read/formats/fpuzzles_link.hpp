// Links to f-puzzles and SudokuPad, which carry a puzzle's JSON packed by lz-string.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nonet::formats {

inline constexpr std::size_t kLongestUnpacked = 1 << 20;

// The first link to either site in a text, to the end of its field; or nothing.
std::string_view find_link(std::string_view text);

struct Unpacked {
  std::string text;
  std::string problem = {};  // If there is one, there is no text.
};

Unpacked unpack_link(std::string_view link);
std::string pack_link(std::string_view json);

// The "Base64" form of lz-string, to and from UTF-8.
Unpacked lz_unpack(std::string_view data);
std::string lz_pack(std::string_view text);

}  // namespace nonet::formats

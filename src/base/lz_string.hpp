// The "Base64" form of lz-string, to and from UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nonet {

// The limit for whatever a link holds, in characters.
inline constexpr std::size_t kLongestUnpacked = 1 << 20;

struct Unpacked {
  std::string text;
  std::string problem = {};  // If there is one, there is no text.
};

Unpacked lz_unpack(std::string_view data);
std::string lz_pack(std::string_view text);

}  // namespace nonet

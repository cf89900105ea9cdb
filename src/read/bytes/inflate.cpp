// The zlib data of a link. WebAssembly has no zlib, so there the header library stb reads it.
#ifdef __wasm__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_NO_STDIO
#define STBI_NO_THREAD_LOCALS
#include <stb/stb_image.h>
#elif !defined(NONET_WITHOUT_ZLIB)
#define ZLIB_CONST
#include <zlib.h>
#endif

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "base/lines.hpp"
#include "read/bytes/decode.hpp"

namespace nonet::read {
namespace {

// The size of what was put in `room`, or nothing if the data is damaged or does not fit.
#ifdef __wasm__
std::optional<std::size_t> inflate_into(std::span<char> room, std::string_view bytes) {
  const int size = stbi_zlib_decode_buffer(room.data(), room.size(), bytes.data(), bytes.size());
  if (size < 0) return std::nullopt;
  // stb leaves the Adler-32 checksum to its caller.
  constexpr std::uint32_t kModulus = 65521;
  std::uint32_t low = 1;
  std::uint32_t high = 0;
  for (const char c : room.first(size)) {
    low = (low + static_cast<std::uint8_t>(c)) % kModulus;
    high = (high + low) % kModulus;
  }
  const std::string checksum = {static_cast<char>(high >> 8), static_cast<char>(high),
                                static_cast<char>(low >> 8), static_cast<char>(low)};
  return bytes.rfind(checksum) != bytes.npos ? std::optional<std::size_t>(size) : std::nullopt;
}
#elif !defined(NONET_WITHOUT_ZLIB)
std::optional<std::size_t> inflate_into(std::span<char> room, std::string_view bytes) {
  uLongf size = room.size();
  const int result = uncompress(reinterpret_cast<Bytef*>(room.data()), &size,
                                reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return result == Z_OK ? std::optional<std::size_t>(size) : std::nullopt;
}
#endif

}  // namespace

#if defined(NONET_WITHOUT_ZLIB) && !defined(__wasm__)
Unpacked inflated(std::string_view) { return {{}, "this build cannot unpack zlib data"}; }
#else
Unpacked inflated(std::string_view bytes) {
  const auto room = std::make_unique_for_overwrite<char[]>(kLongestUnpacked);
  const auto size = inflate_into({room.get(), kLongestUnpacked}, bytes);
  if (size) return {std::string(room.get(), *size)};
  return {{},
          "the code is damaged or cut short, or unpacks to more than " +
              with_commas(kLongestUnpacked) + " characters"};
}
#endif

}  // namespace nonet::read

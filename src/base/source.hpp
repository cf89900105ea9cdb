// Bytes from anywhere, and the filters that unpack and decode them. Nothing here blocks or throws.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace nonet {

// What one read gave. If it is none of these three, more has to be waited for.
struct Piece {
  std::size_t size = 0;
  bool ended = false;
  std::string failure = {};  // Why there will be no more. It does not name the file.
};

class Source {
 public:
  virtual ~Source() = default;

  // Fills the start of `room`, which holds at least 16 bytes.
  virtual Piece read(std::span<char> room) = 0;

  // Whether the next bytes come, just as they are, from a file that can be read at any place.
  [[nodiscard]] virtual bool is_plain_file() const { return false; }
};

// Bytes that are already in memory, and must outlive the source.
std::unique_ptr<Source> text_source(std::string_view text);

// No bytes, and a failure.
std::unique_ptr<Source> refusal(std::string why);

}  // namespace nonet

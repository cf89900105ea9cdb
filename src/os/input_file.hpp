// The bytes of a file, a pipe or a terminal. Nothing here blocks but `wait`.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "base/source.hpp"

namespace nonet::os {

class InputFile : public Source {
 public:
  // "-" is standard input. Throws an Error that does not name the file.
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile() override;

  Piece read(std::span<char> room) override;

  // Returns true as soon as `read` has something to report, and false if the time runs out.
  [[nodiscard]] bool wait(std::chrono::milliseconds time) const;

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

  [[nodiscard]] bool is_plain_file() const override;
  // Only for a plain file, with offsets counted as `bytes_read` is. Any thread may call `read_at`,
  // which gives 0 at the end or on a failure. `continue_at` must come before the next `read`.
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> room) const;
  void continue_at(std::uint64_t offset);

 private:
  struct Stream;

  std::shared_ptr<Stream> stream_;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace nonet::os

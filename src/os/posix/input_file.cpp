#include "os/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "os/error.hpp"

namespace nonet::os {

InputFile::InputFile(const std::string& path)
    : descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw Error(last_error());
  struct stat status{};
  regular_ = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  if (regular_) start_ = lseek(descriptor_, 0, SEEK_CUR);
}

InputFile::~InputFile() { close(descriptor_); }

formats::Piece InputFile::read(std::span<char> room) {
  if (!wait({})) return {};
  const ssize_t size = ::read(descriptor_, room.data(), room.size());
  if (size == 0) return {.ended = true};
  if (size < 0) return {.failure = errno == EINTR || errno == EAGAIN ? "" : last_error()};
  bytes_read_ += size;
  enlarge_pipe();
  return {static_cast<std::size_t>(size)};
}

std::size_t InputFile::read_at(std::uint64_t offset, std::span<char> room) const {
  const auto place = static_cast<off_t>(start_ + offset);
  return std::max<ssize_t>(pread(descriptor_, room.data(), room.size(), place), 0);
}

void InputFile::continue_at(std::uint64_t offset) {
  if (lseek(descriptor_, static_cast<off_t>(start_ + offset), SEEK_SET) < 0)
    throw Error(last_error());
  bytes_read_ = offset;
}

bool InputFile::wait(std::chrono::milliseconds time) const {
  pollfd input{descriptor_, POLLIN, 0};
  return regular_ || poll(&input, 1, static_cast<int>(time.count())) > 0;
}

// A pipe holds less than a batch, so a fast writer would keep stalling, and we with it.
void InputFile::enlarge_pipe() {
#ifdef F_SETPIPE_SZ
  constexpr std::uint64_t kUsualPipe = 1 << 16;
  if (regular_ || bytes_read_ < kUsualPipe || std::exchange(enlarged_, true)) return;
  fcntl(descriptor_, F_SETPIPE_SZ, 1 << 20);
#endif
}

}  // namespace nonet::os

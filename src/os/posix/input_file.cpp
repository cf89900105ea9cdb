#include "os/input_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "os/error.hpp"

namespace nonet::os {

struct InputFile::Stream {
  // A pipe holds less than a batch, so a fast writer would keep stalling, and we with it.
  void enlarge_pipe() {
#ifdef F_SETPIPE_SZ
    if (!regular && !std::exchange(enlarged, true)) fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
  }

  int descriptor = -1;
  bool regular = false;
  bool enlarged = false;
  std::uint64_t start = 0;  // Standard input need not begin at the start of its file.
};

InputFile::InputFile(const std::string& path) : stream_(std::make_shared<Stream>()) {
  stream_->descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (stream_->descriptor < 0) throw Error(last_error());
  struct stat status{};
  stream_->regular = fstat(stream_->descriptor, &status) == 0 && S_ISREG(status.st_mode);
  if (stream_->regular) stream_->start = lseek(stream_->descriptor, 0, SEEK_CUR);
}

InputFile::~InputFile() { close(stream_->descriptor); }

Piece InputFile::read(std::span<char> room) {
  constexpr std::uint64_t kUsualPipe = 1 << 16;
  if (!wait({})) return {};
  const ssize_t size = ::read(stream_->descriptor, room.data(), room.size());
  if (size == 0) return {.ended = true};
  if (size < 0) return {.failure = errno == EINTR || errno == EAGAIN ? "" : last_error()};
  bytes_read_ += size;
  if (bytes_read_ >= kUsualPipe) stream_->enlarge_pipe();
  return {static_cast<std::size_t>(size)};
}

bool InputFile::is_plain_file() const { return stream_->regular; }

std::size_t InputFile::read_at(std::uint64_t offset, std::span<char> room) const {
  const auto place = static_cast<off_t>(stream_->start + offset);
  return std::max<ssize_t>(pread(stream_->descriptor, room.data(), room.size(), place), 0);
}

void InputFile::continue_at(std::uint64_t offset) {
  if (lseek(stream_->descriptor, static_cast<off_t>(stream_->start + offset), SEEK_SET) < 0)
    throw Error(last_error());
  bytes_read_ = offset;
}

bool InputFile::wait(std::chrono::milliseconds time) const {
  pollfd input{stream_->descriptor, POLLIN, 0};
  return stream_->regular || poll(&input, 1, static_cast<int>(time.count())) > 0;
}

}  // namespace nonet::os

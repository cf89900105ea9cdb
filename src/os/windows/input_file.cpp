// Windows cannot wait for a pipe or a console to have bytes, so a thread reads those ahead.
#include "os/input_file.hpp"

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "os/windows/api.hpp"

namespace nonet::os {
namespace {

Piece read_piece(HANDLE file, std::span<char> room) {
  DWORD size = 0;
  const bool read = ReadFile(file, room.data(), room.size(), &size, nullptr) != 0;
  if (!read && GetLastError() != ERROR_BROKEN_PIPE) return {.failure = last_failure()};
  return {.size = size, .ended = size == 0};
}

}  // namespace

struct InputFile::Stream {
  static constexpr std::size_t kMostAhead = 1 << 20;

  void read_ahead() {
    std::vector<char> room(1 << 16);
    while (true) {
      Piece piece = read_piece(file.get(), room);
      std::unique_lock lock(mutex);
      ahead.append(room.data(), piece.size);
      if (piece.size == 0) end = std::move(piece);
      changed.notify_all();
      changed.wait(lock, [&] { return closed || ahead.size() < kMostAhead; });
      if (closed || end) return;
    }
  }

  // Windows does one read at a time on such a handle anyway, and OVERLAPPED is slow under Wine.
  Piece read_at(std::uint64_t offset, std::span<char> room) {
    const std::scoped_lock lock(mutex);
    const LARGE_INTEGER place = {.QuadPart = start.QuadPart + static_cast<LONGLONG>(offset)};
    if (SetFilePointerEx(file.get(), place, nullptr, FILE_BEGIN) == 0)
      return {.failure = last_failure()};
    return read_piece(file.get(), room);
  }

  Handle file;
  bool on_disk = false;
  LARGE_INTEGER start = {};  // Standard input need not begin at the start of its file.
  std::mutex mutex;          // Guards the file's position, and the three below.
  std::string ahead;
  std::optional<Piece> end;
  bool closed = false;
  std::condition_variable changed;
};

InputFile::InputFile(const std::string& path) : stream_(std::make_shared<Stream>()) {
  stream_->file = path == "-"
                      ? look_up(path)
                      : open_file(path, GENERIC_READ, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN);
  if (!stream_->file) {
    const std::string cause = last_failure();
    std::error_code ignored;
    throw Error(std::filesystem::is_directory(wide(path), ignored) ? "Is a directory" : cause);
  }
  stream_->on_disk = GetFileType(stream_->file.get()) == FILE_TYPE_DISK;
  if (stream_->on_disk) SetFilePointerEx(stream_->file.get(), {}, &stream_->start, FILE_CURRENT);
  // It may still be waiting for bytes when the process ends.
  if (!stream_->on_disk) std::thread(&Stream::read_ahead, stream_).detach();
}

InputFile::~InputFile() {
  const std::scoped_lock lock(stream_->mutex);
  stream_->closed = true;
  stream_->changed.notify_all();
}

Piece InputFile::read(std::span<char> room) {
  Piece piece;
  if (stream_->on_disk) {
    piece = stream_->read_at(bytes_read_, room);
  } else if (const std::scoped_lock lock(stream_->mutex); stream_->ahead.empty()) {
    piece = stream_->end.value_or(piece);
  } else {
    piece.size = stream_->ahead.copy(room.data(), room.size());
    stream_->ahead.erase(0, piece.size);
    stream_->changed.notify_all();
  }
  bytes_read_ += piece.size;
  return piece;
}

bool InputFile::is_plain_file() const { return stream_->on_disk; }

std::size_t InputFile::read_at(std::uint64_t offset, std::span<char> room) const {
  return stream_->read_at(offset, room).size;
}

void InputFile::continue_at(std::uint64_t offset) { bytes_read_ = offset; }

bool InputFile::wait(std::chrono::milliseconds time) const {
  std::unique_lock lock(stream_->mutex);
  return stream_->changed.wait_for(
      lock, time, [&] { return stream_->on_disk || !stream_->ahead.empty() || stream_->end; });
}

}  // namespace nonet::os

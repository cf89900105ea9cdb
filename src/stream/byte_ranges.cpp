#include "stream/byte_ranges.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <string_view>
#include <utility>

namespace nonet::stream {

ByteRanges::ByteRanges(std::shared_ptr<os::InputFile> file, const read::PlainLines& lines,
                       const std::atomic<bool>& cancelled)
    : file_(std::move(file)),
      lines_(lines),
      start_(file_->bytes_read() - lines.bytes_ahead),
      cancelled_(cancelled) {}

std::optional<ByteRanges::Range> ByteRanges::claim(std::size_t lines) {
  const std::scoped_lock lock(mutex_);
  if (good_ < settled_ || cancelled_) return std::nullopt;
  return Range{std::exchange(claimed_, claimed_ + lines), lines};
}

void ByteRanges::read(Range range, Batch& batch) {
  parse(range, batch);
  const auto lock = await_ranges_before(range.first);
  if (good_ < range.first) batch.keep_only(0, 0);
  good_ += batch.size();
  settled_ += range.size;
  changed_.notify_all();
}

std::uint64_t ByteRanges::finish() {
  const auto lock = await_ranges_before(claimed_);
  file_->continue_at(offset_of(good_));
  return good_;
}

void ByteRanges::parse(Range range, Batch& batch) const {
  constexpr std::size_t kPiece = 1 << 16;  // Still in the cache when it is parsed.
  const auto buffer = std::make_unique_for_overwrite<char[]>(kPiece);
  for (std::size_t done = 0; done < range.size; done = batch.size()) {
    const std::uint64_t line = range.first + done;
    const std::size_t left = range.size - done;
    // A line more, since a batch is sure of a line's end only when it sees what follows.
    const std::span room(buffer.get(), std::min(kPiece, (left + 1) * lines_.line_size));
    const std::size_t size = file_->read_at(offset_of(line), room);
    std::string_view text(buffer.get(), size);
    const std::size_t added = batch.add_lines(lines_.shape, text, lines_.first_line + line, left);
    if (added == 0 || size - text.size() != added * lines_.line_size)
      return batch.keep_only(0, done);
  }
}

std::unique_lock<std::mutex> ByteRanges::await_ranges_before(std::uint64_t line) {
  constexpr std::chrono::milliseconds kLongestWait(200);
  std::unique_lock lock(mutex_);
  while (settled_ < line && !cancelled_) changed_.wait_for(lock, kLongestWait);
  return lock;
}

}  // namespace nonet::stream

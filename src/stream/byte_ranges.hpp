// Reading a plain file on many threads at once.
//
// Where lines are all of one size, the place of any line is known without reading those before it.
// So each thread claims a range of bytes, and reads it outside the pipeline's lock. A range counts
// only if all before it held nothing but such lines. After the first that did not, the ordinary
// reader goes on from the odd line.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

#include "os/input_file.hpp"
#include "read/input_reader.hpp"
#include "read/text/batch.hpp"

namespace nonet::stream {

class ByteRanges {
 public:
  // In lines, counted from the first of all the ranges.
  struct Range {
    std::uint64_t first;
    std::size_t size;
  };

  // Nothing waits any longer once `cancelled` is set.
  ByteRanges(std::shared_ptr<os::InputFile> file, const read::PlainLines& lines,
             const std::atomic<bool>& cancelled);

  // The next range, unless the plain lines are known to have ended.
  std::optional<Range> claim(std::size_t lines);

  // Fills an empty batch with as much of a range as counts. Any thread may call this.
  void read(Range range, Batch& batch);

  // Waits for all ranges, and leaves the file after the lines that count. Returns their number.
  std::uint64_t finish();

  // How far into the file the claims reach.
  [[nodiscard]] std::uint64_t bytes_claimed() const { return offset_of(claimed_); }

 private:
  [[nodiscard]] std::uint64_t offset_of(std::uint64_t line) const {
    return start_ + line * lines_.line_size;
  }
  void parse(Range range, Batch& batch) const;
  std::unique_lock<std::mutex> await_ranges_before(std::uint64_t line);

  const std::shared_ptr<os::InputFile> file_;
  const read::PlainLines lines_;
  const std::uint64_t start_;
  const std::atomic<bool>& cancelled_;
  std::uint64_t claimed_ = 0;

  std::mutex mutex_;           // Guards the two below.
  std::uint64_t settled_ = 0;  // The lines of the ranges that have been read.
  std::uint64_t good_ = 0;     // Those of them that count.
  std::condition_variable changed_;
};

}  // namespace nonet::stream

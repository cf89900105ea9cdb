// Turns files into batches of records.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "os/input_file.hpp"
#include "read/input_reader.hpp"
#include "read/text/batch.hpp"
#include "stream/byte_ranges.hpp"
#include "stream/shard.hpp"

namespace nonet::stream {

class Reader {
 public:
  // No paths, or "-", is standard input. A puzzle may stand in the place of a path.
  // A shard is a share of the records, so for one the files are read twice: first to count them.
  explicit Reader(std::vector<std::string> paths, Shard shard = {},
                  read::Options options = {read::full_syntax()});

  // Refills `batch` with about `most` records; with fewer at the end of a file, or where the next
  // would have to be waited for. A file that cannot be read gives a batch with a `failure`, which
  // may be empty, and the next file follows. Returns false when all input is used up.
  bool read(Batch& batch, std::size_t most);

  // To be tried before each `read`, or never. Where the input allows, it returns a function that
  // refills `batch` instead, perhaps with nothing. Any thread may call that, and one soon must.
  std::function<void()> read_later(Batch& batch, std::size_t most);

  // Ends the input, even while `read` waits for it. Any thread may call this.
  void cancel() { cancelled_ = true; }

  // The layout of the last record before the shard, once the shard has been reached.
  [[nodiscard]] std::optional<Layout> layout_before() const { return layout_before_; }

  // Those of the first record of all, in whichever shard it is. Empty unless fields are kept.
  [[nodiscard]] const Fields& first_fields() const { return first_fields_; }

  // The share of the input that has been read, or a negative number if its size is unknown.
  [[nodiscard]] double fraction_read() const;

 private:
  struct Input : read::InputReader {
    using InputReader::InputReader;
    // Those of a plain file that it holds, and has not yet made into records.
    [[nodiscard]] std::size_t bytes_ahead() const {
      return window_.on_plain_file() ? window_.bytes().size() : 0;
    }
  };

  void find_shard(Shard shard);
  bool read_any(Batch& batch, std::size_t most);
  void open_next(Batch& batch);
  void fill(Batch& batch, std::size_t most);

  std::vector<std::string> paths_;
  const read::Options options_;
  std::atomic<bool> cancelled_ = false;

  std::size_t opened_ = 0;
  std::string name_;
  std::optional<Input> input_;
  std::shared_ptr<os::InputFile> file_;  // `input_` reads it, and may let go of it at any time.
  std::shared_ptr<ByteRanges> ranges_;   // While it has the file, the counts here stand still.
  bool had_ranges_ = false;              // A file gets one try, since an odd line wastes work.
  std::uint64_t records_ = 0;
  Fields first_fields_;

  std::optional<std::uint64_t> total_bytes_;
  std::uint64_t bytes_done_ = 0;  // In the files that are finished.

  std::uint64_t begin_ = 0;  // The records of the shard.
  std::uint64_t end_ = UINT64_MAX;
  bool failure_ahead_ = false;  // Every shard reports it, and so must read on until there.
  std::optional<Layout> layout_before_;
};

}  // namespace nonet::stream

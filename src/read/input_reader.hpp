// Turns the bytes of one input into records, in whatever pieces they arrive.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "read/text/batch.hpp"
#include "read/json/splitter.hpp"
#include "read/text/window.hpp"
#include "read/intake.hpp"
#include "read/games/game_scanner.hpp"
#include "read/text/scanner.hpp"

namespace nonet::formats {

// Lines that are expected to be all alike, which a batch can take without a reader.
struct PlainLines {
  text::Shape shape;
  std::uint64_t first_line;
  std::size_t line_size;
  std::size_t bytes_ahead;  // So much of them had already been taken from the source.
};

class InputReader {
 public:
  enum class Stop : std::uint8_t { full, starved, ended };

  explicit InputReader(std::shared_ptr<Source> source, text::ReadOptions options = {});
  InputReader(const InputReader&) = delete;
  InputReader& operator=(const InputReader&) = delete;

  // Adds to `batch` until it has about `most` records. A failure ends the input, and is left there.
  Stop read(Batch& batch, std::size_t most);

  // Adds what was held back for the next bytes to confirm, since those are slow in coming.
  void pause(Batch& batch);

  // If such lines of a plain file come next, leaves them to the caller, who must then put the file
  // after those it has read, and say how many they were.
  std::optional<PlainLines> give_up_lines();
  void go_on_after(std::uint64_t lines) { line_ += lines; }

 private:
  bool step(std::size_t room);
  bool step_json();
  bool step_line();
  bool take_line(std::string_view bytes);
  bool skip_long_line();
  bool offer_json(std::string_view json);
  void finish_classic();
  void pass(const text::Draft& draft) { intake_.pass(draft.record()); }
  void add(Record record);

  const text::ReadOptions options_;
  Window window_;
  Intake intake_;
  text::Scanner scanner_;
  std::optional<text::GameScanner> games_;  // If it is there, lines and records pass through it.
  JsonRecords json_records_;
  std::optional<JsonSplitter> json_;  // Only while inside a JSON value.
  Batch* batch_ = nullptr;            // Where records go.

  std::uint64_t line_ = 1;     // The one at which the window starts.
  std::size_t searched_ = 0;   // So many bytes of the window are known to hold no line break.
  std::uint64_t skipped_ = 0;  // Bytes of a line that is being passed over, if one is.
  bool paused_ = false;
  bool not_json_ = false;        // The next line only looks like the start of JSON.
  bool owes_line_feed_ = false;  // The last line ended in a CR that may be half of a CRLF.
  bool found_any_ = false;
};

}  // namespace nonet::formats

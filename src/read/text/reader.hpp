// Turns the UTF-8 text of one input into records, in whatever pieces it arrives.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "read/text/batch.hpp"
#include "read/text/scanner.hpp"
#include "read/text/window.hpp"

namespace nonet::read {

inline constexpr std::string_view kNoPuzzleFound = "no puzzle found";

// Lines that are expected to be all alike, which a batch can take without a reader.
struct PlainLines {
  Shape shape;
  std::uint64_t first_line;
  std::size_t line_size;
  std::size_t bytes_ahead;  // So much of them had already been taken from the source.
};

// It knows lines and tables. `InputReader` adds packed files and JSON, which need other libraries.
class TextReader {
 public:
  enum class Stop : std::uint8_t { full, starved, ended };

  TextReader(std::unique_ptr<Source> source, Options options);
  // The text must outlive the reader.
  TextReader(std::string_view text, Options options)
      : TextReader(text_source(text), std::move(options)) {}
  TextReader(const TextReader&) = delete;
  TextReader& operator=(const TextReader&) = delete;
  virtual ~TextReader() = default;

  // Adds to `batch` until it has about `most` records. A failure ends the input, and is left there.
  Stop read(Batch& batch, std::size_t most);

  // For a text that should hold one puzzle. A second makes the record unreadable. Nothing if there
  // is no sign of any.
  std::optional<Record> read_only_record();

  // Adds what was held back for the next bytes to confirm, since those are slow in coming.
  void pause(Batch& batch);

  // If such lines of a plain file come next, leaves them to the caller, who must then put the file
  // after those it has read, and say how many they were.
  std::optional<PlainLines> give_up_lines();
  void go_on_after(std::uint64_t lines) { line_ += lines; }

 protected:
  // A document is a container whose values may span lines. The first returns true if the line, or
  // the start of it, opens one. While `in_document_` is set, the second takes the place of `step`.
  virtual bool open_document(std::string_view /*line*/, bool /*whole*/) { return false; }
  virtual bool step_in_document() { return false; }
  void skip_rest_of_line() { skipped_ = 1; }

  const Options options_;
  Window window_;
  Scanner scanner_;
  Batch* batch_ = nullptr;  // Where records go.
  std::uint64_t line_ = 1;  // The one at which the window starts.
  bool in_document_ = false;

 private:
  bool step(std::size_t room);
  bool step_line();
  bool take_line(std::string_view bytes);
  bool skip_long_line();
  void add(Record& record);

  std::size_t searched_ = 0;   // So many bytes of the window are known to hold no line break.
  std::uint64_t skipped_ = 0;  // Bytes of a line that is being passed over, if one is.
  bool paused_ = false;
  bool awaits_lines_ = false;    // The first line is whole, but its code may go on in the next.
  bool owes_line_feed_ = false;  // The last line ended in a CR that may be half of a CRLF.
  bool found_any_ = false;
};

}  // namespace nonet::read

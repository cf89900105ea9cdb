// What a command has to say about some consecutive records: answers, messages and a status.
// Each thread fills a report of its own, and a `Session` writes them out in order.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/plain_line.hpp"
#include "read/text/batch.hpp"
#include "stream/pipeline.hpp"
#include "stream/settings.hpp"
#include "stream/status.hpp"
#include "write/picture/card.hpp"
#include "write/table.hpp"
#include "write/text_buffer.hpp"

namespace nonet::stream {

using formats::Batch;
using formats::Value;
using text::Kind;
using text::Record;

class Session;

// The messages that are shown in one run; the rest are only counted.
inline constexpr std::size_t kMostMessages = 20;

class Report {
 public:
  // Starts afresh. Only `flush` needs `await_turn`.
  void restart(Session& session, const std::string& file, AwaitTurn await_turn);

  // Whether answers are rows of JSON or CSV, and not text.
  [[nodiscard]] bool tabular() const { return format_ == Format::json || format_ == Format::csv; }
  [[nodiscard]] Session& session() const { return *session_; }
  [[nodiscard]] Format format() const { return format_; }
  [[nodiscard]] bool colour() const;

  // An answer that is a grid. In text it is drawn; in a table it is the command's first column,
  // and `more` are the others.
  void grid(const Record& record, const Grid& grid, std::initializer_list<Value> more = {}) {
    continues_lines(record.layout) ? continue_lines(grid) : add_grid(record, grid, more);
  }
  // The usual case, which is worth inlining: an answer of one line, after another such.
  [[nodiscard]] bool continues_lines(Layout layout) const {
    return last_ == Spacing::line && answers_in_line(layout);
  }
  [[nodiscard]] bool answers_in_line(Layout layout) const {
    return format_ == Format::automatic ? layout == Layout::line : format_ == Format::line;
  }
  void continue_lines(const Grid& grid) {
    char* const room = text_.extend(kCells + 1);
    text::write_plain_line(grid, room);
    room[kCells] = '\n';
  }
  // The quickest way of all, for an empty report: the caller writes whole lines into
  // this room, and then keeps all the lines, or none.
  char* room_for_lines(std::size_t count) { return text_.room(count * (kCells + 1)); }
  void keep_lines(std::size_t count) {
    begin_piece(Spacing::line);
    text_.extend(count * (kCells + 1));
  }
  // Like `grid`, for pencil marks. The record is refused if the layout cannot hold them.
  void marks(const Record& record, const Marks& marks, std::initializer_list<Value> more = {});
  // An answer that is a word, such as "unique" or "no solution", and in a table the row's status.
  void word(const Record& record, std::string_view word, std::string_view reason = {}) {
    continues_lines(record.layout) ? text_.append_line(word) : add_word(record, word, reason);
  }

  // For other answers: a row of the table, with a value for each of the command's columns; a line;
  // lines that an empty line sets apart; a line that takes the place of that empty line; and bytes.
  void row(const Record& record, std::string_view status, std::initializer_list<Value> values,
           std::string_view reason = {}) {
    add_row(record, status, nullptr, values, reason);
  }
  void row(const Record& record, std::span<const Value> values) {
    add_row(record, "ok", nullptr, values, {});
  }
  void line(std::string_view text);
  void block(std::string_view text);
  void divider(std::string_view text);
  void raw(std::string_view bytes) { text_.append(bytes); }

  // For a picture, an answer that is more than a grid.
  void card(write::Card card) { cards_.push_back(std::move(card)); }

  // Answers a record that is no puzzle with its own word and status, and has the command
  // answer a variant.
  void pass_through(const Record& record);
  // Answers a record as unreadable.
  void refuse(const Record& record, std::string_view problem);

  // "FILE:LINE: message" on standard error.
  void complain(const Record& record, std::string_view message);
  // "FILE: message", for a file that could not be read to its end.
  void complain_of_file(std::string_view message);
  // Names two givens that conflict, if there are such, and returns the words used.
  std::string complain_of_clash(const Record& record);
  void raise(Status status) { status_ = std::max(status_, status); }

  // Adds to a figure of --stats. `name` must be a literal.
  void tally(std::string_view name, std::uint64_t amount) { tallies_[name] += amount; }

  // Waits until all earlier reports are out, then writes what this one has so far.
  void flush();
  // A command whose answers have no bound calls this often, to keep memory constant.
  void flush_if_large();

 private:
  friend class Session;

  // How a piece of text stands to its neighbours: an empty line parts a block from lines and
  // blocks.
  enum class Spacing : std::uint8_t { none, line, block };
  static constexpr bool parted(Spacing a, Spacing b) {
    return a != Spacing::none && b != Spacing::none && (a == Spacing::block || b == Spacing::block);
  }

  void clear();
  void begin_piece(Spacing spacing);
  [[nodiscard]] Layout layout_for(const Record& record) const {
    return layout_.value_or(record.layout);
  }
  void add_grid(const Record& record, const Grid& grid, std::initializer_list<Value> more);
  void add_word(const Record& record, std::string_view word, std::string_view reason);
  void add_card(const Record& record, const Grid& grid);
  void add_row(const Record& record, std::string_view status, const Value* first,
               std::span<const Value> rest, std::string_view reason);
  void add_kept_row(const Record& record, std::string_view status);

  Session* session_ = nullptr;
  AwaitTurn await_turn_;
  std::string file_;
  Format format_ = Format::automatic;
  std::optional<Layout> layout_;

  formats::TextBuffer text_;
  std::vector<write::Card> cards_;
  std::optional<Spacing> first_;
  Spacing last_ = Spacing::none;
  std::vector<std::string> messages_;
  std::uint64_t message_count_ = 0;
  Status status_ = Status::ok;
  std::map<std::string_view, std::uint64_t> tallies_;
  std::string file_failure_;   // Always shown, since no answer stands for it.
  std::vector<Value> values_;  // Room for one row.
  std::string piece_;          // Room for one answer.
};

}  // namespace nonet::stream

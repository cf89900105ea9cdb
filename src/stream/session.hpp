// One run of a command: it owns the output, and writes reports to it in order.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "write/kept_columns.hpp"
#include "os/output_file.hpp"
#include "stream/album.hpp"
#include "stream/messages.hpp"
#include "stream/report.hpp"
#include "read/text/read_options.hpp"

namespace nonet::stream {

// The shape of a command's answers.
struct Form {
  // Its own columns in JSON and CSV, which stand between line, puzzle, status and reason, source.
  std::vector<std::string_view> columns = {};
  bool prints_grids = false;     // So a word that stands in for a grid is spaced like one.
  bool fills_cells = false;      // So `pretty` sets apart what the puzzle did not give.
  bool prints_blocks = false;    // So every answer is set apart by empty lines, even a word.
  bool copies_records = false;   // So it needs `Record::text` and `Batch::header`.
  bool rewrites_puzzle = false;  // So --keep-columns puts its grids in the input's own columns.
  bool reads_games = false;      // So it needs the progress in saved games.
  // Answers a puzzle of another size or with other rules. Without it, those are refused.
  std::function<void(const Record&, Report&)> answer_variant = {};
  bool only_as_variants = false;  // So it answers classic puzzles in that way too.
};

class Session {
 public:
  Session(const Settings& settings, Form form);

  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Form& form() const { return form_; }
  [[nodiscard]] const std::vector<std::string_view>& column_names() const { return column_names_; }
  // Whether the output may have colours.
  [[nodiscard]] bool colour() const { return colour_; }
  // Whether answers are cards for a picture, and not text.
  [[nodiscard]] bool draws() const { return album_.has_value(); }
  // Whether the answer to a record of this layout is set apart by empty lines.
  [[nodiscard]] bool is_block(Layout layout) const;
  ProgressBar& progress() { return progress_; }

  [[nodiscard]] text::ReadOptions read_options() const;
  // For --keep-columns: lays the table out for the first record's fields, once there are any.
  void keep_columns(const text::Fields& first);
  // Null without that option.
  [[nodiscard]] const formats::KeptColumns* kept_columns() const {
    return kept_ ? &*kept_ : nullptr;
  }

  // Throws an Error for `nonet f >> f`.
  void refuse_to_read_own_output() const;

  // Writes a report out and empties it. One thread at a time.
  void deliver(Report& report);
  // Writes what stands outside all reports, such as the start or end of a page.
  void write(std::string_view bytes);
  // For a later part of a sharded run: the part before it ended with a line, or with a block.
  void continue_after(bool block);

  // Adds a line to --stats.
  void note(std::string_view name, const std::string& value);
  // The seed that was given, or else a fresh one. Either way, --stats shows it.
  std::uint64_t settle_seed(std::optional<std::uint64_t> given);

  // Puts the output in its place, prints --stats, and returns the worst status of any report.
  Status finish(std::uint64_t puzzles);

 private:
  void print_stats(std::uint64_t puzzles) const;
  [[nodiscard]] bool output_replaces_input() const;

  const Settings& settings_;
  const Form form_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::vector<std::string_view> column_names_;
  std::optional<formats::KeptColumns> kept_;
  std::optional<Album> album_;
  os::OutputFile output_;
  const bool on_terminal_;
  const bool colour_;
  ProgressBar progress_;

  std::string header_;  // Held back until there is something to put under it.
  Report::Spacing last_ = Report::Spacing::none;
  std::uint64_t message_count_ = 0;
  Status status_ = Status::ok;
  bool lacks_input_ = false;
  std::map<std::string_view, std::uint64_t> tallies_;
  std::vector<std::pair<std::string_view, std::string>> notes_;
};

}  // namespace nonet::stream

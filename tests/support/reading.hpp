// Reads bytes through the whole reader, in pieces of any size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "grid/random.hpp"
#include "read/input_reader.hpp"
#include "write/fpuzzles.hpp"

namespace nonet::test {

// Hands out bytes in random pieces of up to `longest`, and now and then none.
class ChoppedSource : public Source {
 public:
  ChoppedSource(std::string_view bytes, int longest) : rest_(bytes), longest_(longest) {}

  Piece read(std::span<char> room) override {
    if (rest_.empty()) return {.ended = true};
    const std::size_t size =
        rest_.copy(room.data(), std::min<std::size_t>(room.size(), random_.below(longest_ + 1)));
    rest_.remove_prefix(size);
    return {size};
  }

 private:
  std::string_view rest_;
  int longest_;
  Random random_{rest_.size()};
};

// What was read of a record. A file's failure comes last, as one at line 0.
struct Reading {
  std::uint64_t line = 0;
  std::string puzzle;  // Its cells, its pencil marks, or the words that hold its place.
  std::string answer = {};
  std::string source = {};
  std::string problem = {};
  Layout layout = Layout::line;

  friend bool operator==(const Reading&, const Reading&) = default;
};

inline Reading reading_of(const Record& record) {
  return {record.line,
          record.is_puzzle() ? write::line_of(record) : std::string(placeholder(record.kind)),
          to_line(record.answer),
          record.source,
          record.problem + record.answer_problem,
          record.notation.layout};
}

// Keeping the text turns off the short cut for plain lines, so that it can be held to the rules.
inline std::vector<Reading> read_all(std::string_view bytes, int longest_piece = 1 << 20,
                                     bool keep_text = false, std::size_t most_records = SIZE_MAX,
                                     int size = 0) {
  read::InputReader reader(std::make_unique<ChoppedSource>(bytes, longest_piece),
                           {.syntax = read::full_syntax(size), .keep_text = keep_text});
  std::vector<Reading> readings;
  Batch batch;
  for (bool ended = false; !ended && readings.size() < most_records;) {
    batch.restart("", 0);
    ended = reader.read(batch, 7) == read::InputReader::Stop::ended;
    for (std::size_t i = 0; i < batch.size(); ++i)
      readings.push_back(reading_of(Item(batch, i).record()));
    if (!batch.failure.empty()) readings.push_back({.puzzle = "failure", .problem = batch.failure});
  }
  readings.resize(std::min(readings.size(), most_records));
  return readings;
}

}  // namespace nonet::test

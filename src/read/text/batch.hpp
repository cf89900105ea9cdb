// Consecutive records of one input, stored so that the engines can take their puzzles as one span.
// A classic puzzle with no more than an answer and a source is not stored as a `Record` at all.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/record.hpp"
#include "read/text/shape.hpp"

namespace nonet {

class Batch {
 public:
  // Empties the batch. `first_index` counts the records before it, over all inputs.
  void restart(const std::string& file, std::uint64_t first_index);

  void add(Record record);
  // Classic puzzles, and perhaps an answer for each. Their lines count them from 1.
  void add(std::span<const Grid> grids, std::span<const Grid> answers = {});

  // Adds up to `most` lines of one shape from the start of `text`, and removes them from it. The
  // first has the number `line`. Returns how many there were.
  std::size_t add_lines(const read::Shape& shape, std::string_view& text, std::uint64_t line,
                        std::size_t most);

  // Drops all records but those from `begin` up to `end`.
  void keep_only(std::size_t begin, std::size_t end);

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] std::uint64_t first_index() const { return first_index_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  // Whether it should take no more records, since it holds much. A puzzle that is not classic may
  // take long, so one is enough, unless it is small.
  [[nodiscard]] bool heavy() const { return bytes_ > kHeavy || other_cells_ >= kCells; }

  // Whether all are classic puzzles that came on a line, with nothing that was not read.
  [[nodiscard]] bool all_on_lines() const { return all_on_lines_; }

  // One for each record. Any but a classic puzzle has a grid that is at once seen to be unsolvable,
  // so that a puzzle's place in the span is its place in the input.
  [[nodiscard]] std::span<const Grid> grids() const { return {grids_.data(), size_}; }

  // Calls `use` with the span of puzzles: of `Marks` if any record has them, and else of `Grid`.
  template <class Use>
  auto with_puzzles(Use use) const {
    return marks_.empty() ? use(grids()) : use(std::span<const Marks>(marks_));
  }

  // What stands above the first record of the file, such as the names of columns, in whole lines.
  // Only a file's first batch has it, and only if the text of records was asked for.
  std::string header;
  // Whether records are parts of a JSON document, which their texts do not add up to.
  bool from_document = false;
  // Why the file could not be read beyond these records, or had none. Empty if all is well.
  std::string failure;

 private:
  friend class Item;

  static constexpr std::size_t kHeavy = 1 << 21;

  // Where the rest of a record is.
  enum class Store : std::uint8_t { nowhere, sources, records };

  struct Entry {
    std::uint64_t line = 0;
    std::uint32_t place = 0;
    Store store = Store::nowhere;
    Layout layout = Layout::line;
    bool classic = true;
    bool has_answer = false;
  };

  template <bool kPair>
  std::size_t add_bare_lines(std::string_view& text, std::uint64_t line, std::size_t most);
  std::size_t add_labelled_lines(const read::Shape& shape, std::string_view& text,
                                 std::uint64_t line, std::size_t most);
  void add_source(Entry& entry, std::string_view start, std::string_view end);
  void make_room(std::size_t more, bool with_answers);
  void extend_marks();

  std::string file_;
  std::uint64_t first_index_ = 0;
  // These three never shrink, so that filling them again need not clear them first.
  std::size_t size_ = 0;
  std::vector<Entry> entries_;
  std::vector<Grid> grids_;
  std::vector<Grid> answers_;
  std::vector<Marks> marks_;  // Empty, or one for each record.
  std::string sources_;
  std::vector<std::uint32_t> source_ends_ = {0};
  std::vector<Record> records_;
  std::size_t bytes_ = 0;
  std::size_t other_cells_ = 0;
  bool all_on_lines_ = true;
  mutable Record made_;  // The last that an `Item` was asked for, and that is not stored as one.
};

// One record of a batch. Only `record` takes any time.
class Item {
 public:
  Item(const Batch& batch, std::size_t i) : batch_(batch), i_(i), entry_(batch.entries_[i]) {}

  // In the batch, and in all the input.
  [[nodiscard]] std::size_t place() const { return i_; }
  [[nodiscard]] std::uint64_t index() const { return batch_.first_index_ + i_; }

  [[nodiscard]] const std::string& file() const { return batch_.file_; }
  // Other sources have a stand-in for a name.
  [[nodiscard]] bool is_from_file() const {
    return file() != "-" && file() != "argument" && file() != "puzzle";
  }
  [[nodiscard]] std::uint64_t line() const { return entry_.line; }
  [[nodiscard]] Layout layout() const { return entry_.layout; }
  [[nodiscard]] std::string_view source() const;

  // Whether it is a 9x9 puzzle with boxes and no rules, and so in the batch's span.
  [[nodiscard]] bool is_classic() const { return entry_.classic; }
  // Whether its grid, its answer and its source are all that there is to it.
  [[nodiscard]] bool is_brief() const { return entry_.store != Batch::Store::records; }
  [[nodiscard]] const Grid& grid() const { return batch_.grids_[i_]; }
  [[nodiscard]] std::span<const std::uint8_t> answer() const;
  // These two are for a classic puzzle.
  [[nodiscard]] bool has_marks() const { return !is_brief() && marks() != Marks(grid()); }
  [[nodiscard]] Marks marks() const { return batch_.marks_.empty() ? grid() : batch_.marks_[i_]; }

  // It holds until this is called for another item of the batch.
  [[nodiscard]] const Record& record() const;

 private:
  const Batch& batch_;
  std::size_t i_;
  const Batch::Entry& entry_;
};

}  // namespace nonet

// Consecutive records of one input, stored so that the engines can take their puzzles as one span.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/record.hpp"
#include "read/text/shape.hpp"
#include "variant/plain/posed.hpp"

namespace nonet::formats {

using text::Kind;
using text::Record;

class Batch {
 public:
  // Empties the batch. `first_index` counts the records before it, over all inputs.
  void restart(const std::string& file, std::uint64_t first_index);
  void add(const Record& record);

  // Adds up to `most` lines of one shape from the start of `text`, and removes them from it. The
  // first has the number `line`. Returns how many there were.
  std::size_t add_lines(const text::Shape& shape, std::string_view& text, std::uint64_t line,
                        std::size_t most);

  // Drops all records but those from `begin` up to `end`.
  void keep_only(std::size_t begin, std::size_t end);

  void set_header(const std::string& header) { header_ = header; }
  void set_from_document() { from_document_ = true; }
  void set_failure(const std::string& failure) { failure_ = failure; }

  [[nodiscard]] const std::string& file() const { return file_; }
  // What stands above the first record of the file, such as the names of columns, in whole lines.
  // Only a file's first batch has it, and only if the text of records was asked for.
  [[nodiscard]] const std::string& header() const { return header_; }
  // Whether records are parts of a JSON document, which their texts do not add up to.
  [[nodiscard]] bool from_document() const { return from_document_; }
  // Why the file could not be read beyond these records, or had none. Empty if all is well.
  [[nodiscard]] const std::string& failure() const { return failure_; }
  [[nodiscard]] std::uint64_t first_index() const { return first_index_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  // Whether it holds so much text that it should take no more records. A variant may take long,
  // so one is enough, unless it is small.
  [[nodiscard]] bool heavy() const {
    return characters_.size() + field_bytes_ + marks_.size() * 9 * kCells > kHeavy ||
           variant_cells_ >= kCells;
  }

  [[nodiscard]] Kind kind(std::size_t i) const { return entries_[i].kind; }
  [[nodiscard]] Layout layout(std::size_t i) const { return entries_[i].layout; }
  [[nodiscard]] Record operator[](std::size_t i) const {
    const Entry& entry = entries_[i];
    Record record{entry.line, entry.kind, entry.layout, &grids_[i]};
    if (entry.has_answer) record.answer = &answers_[i];
    if (entry.details != kNoDetails) add_details(i, record);
    return record;
  }

  // One for each record. A record that is no puzzle has a grid that is at once seen to be
  // unsolvable.
  [[nodiscard]] std::span<const Grid> grids() const { return {grids_.data(), size_}; }

  // Calls `use` with the span of puzzles: of `Marks` if any record has them, and else of `Grid`.
  template <class Use>
  auto with_puzzles(Use use) const {
    return marks_.empty() ? use(grids()) : use(std::span<const Marks>(marks_));
  }

 private:
  static constexpr std::uint32_t kNoDetails = UINT32_MAX;
  static constexpr std::size_t kHeavy = 1 << 20;

  struct Entry {
    std::uint64_t line = 0;
    std::uint32_t details = kNoDetails;
    Kind kind = Kind::puzzle;
    Layout layout = Layout::line;
    bool has_marks = false;
    bool has_answer = false;
  };
  // The three texts lie one after another in `characters_`.
  struct Details {
    std::size_t start;
    std::uint32_t source_size;
    std::uint32_t text_size;
    std::uint32_t problem_size;
    std::uint32_t fields = kNoDetails;
    std::uint32_t variant = kNoDetails;
  };

  template <bool kPair>
  std::size_t add_bare_lines(std::string_view& text, std::uint64_t line, std::size_t most);
  std::size_t add_labelled_lines(const text::Shape& shape, std::string_view& text,
                                 std::uint64_t line, std::size_t most);
  void make_room(std::size_t more, bool with_answers);
  void extend_marks();
  void add_details(std::size_t i, Record& record) const;

  std::string file_;
  std::string header_;
  std::string failure_;
  bool from_document_ = false;
  std::uint64_t first_index_ = 0;

  // These three never shrink, so that filling them again need not clear them first.
  std::size_t size_ = 0;
  std::vector<Entry> entries_;
  std::vector<Grid> grids_;
  std::vector<Grid> answers_;

  std::vector<Marks> marks_;  // Empty, or one for each record.
  std::vector<variant::Posed> variants_;
  std::size_t variant_cells_ = 0;
  std::vector<Details> details_;
  std::string characters_;
  std::vector<text::Fields> fields_;
  std::size_t field_bytes_ = 0;
};

}  // namespace nonet::formats

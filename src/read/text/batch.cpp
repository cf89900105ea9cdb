#include "read/text/batch.hpp"

#include <algorithm>

#include "puzzle/plain_line.hpp"

namespace nonet::formats {
namespace {

using text::Shape;

constexpr Grid kUnsolvable = [] {
  Grid grid;
  grid.cells.fill(UINT8_MAX);
  return grid;
}();

}  // namespace

void Batch::restart(const std::string& file, std::uint64_t first_index) {
  file_ = file;
  header_.clear();
  failure_.clear();
  from_document_ = false;
  first_index_ = first_index;
  size_ = 0;
  marks_.clear();
  variants_.clear();
  variant_cells_ = 0;
  details_.clear();
  characters_.clear();
  fields_.clear();
  field_bytes_ = 0;
}

void Batch::add(const Record& record) {
  make_room(1, record.answer != nullptr);
  Entry& entry = entries_[size_];
  entry = {record.line,
           kNoDetails,
           record.kind,
           record.layout,
           record.marks != nullptr,
           record.answer != nullptr};
  if (entry.has_marks || record.fields != nullptr || record.variant != nullptr ||
      record.source.size() + record.text.size() + record.problem.size() > 0) {
    entry.details = details_.size();
    details_.push_back({characters_.size(), static_cast<std::uint32_t>(record.source.size()),
                        static_cast<std::uint32_t>(record.text.size()),
                        static_cast<std::uint32_t>(record.problem.size())});
    for (const std::string_view part : {record.source, record.text, record.problem}) {
      if (!part.empty()) characters_ += part;
    }
  }
  if (record.variant != nullptr) {
    details_.back().variant = variants_.size();
    variant_cells_ += variants_.emplace_back(*record.variant).puzzle.candidates.size();
  }
  if (record.fields != nullptr) {
    details_.back().fields = fields_.size();
    for (const text::Field& field : fields_.emplace_back(*record.fields)) {
      field_bytes_ += sizeof field + field.name.size() + field.value.size();
    }
  }
  if (entry.has_answer) answers_[size_] = *record.answer;
  grids_[size_++] = record.kind == Kind::puzzle ? *record.grid : kUnsolvable;
  if (entry.has_marks || !marks_.empty()) extend_marks();
  if (entry.has_marks) marks_.back() = *record.marks;
}

std::size_t Batch::add_lines(const Shape& shape, std::string_view& text, std::uint64_t line,
                             std::size_t most) {
  const std::size_t count = !shape.bare        ? add_labelled_lines(shape, text, line, most)
                            : shape.has_answer ? add_bare_lines<true>(text, line, most)
                                               : add_bare_lines<false>(text, line, most);
  size_ += count;
  if (!marks_.empty()) extend_marks();
  return count;
}

template <bool kPair>
std::size_t Batch::add_bare_lines(std::string_view& text, std::uint64_t line, std::size_t most) {
  constexpr std::size_t kSize = kPair ? 2 * kCells + 1 : kCells;
  if (text.size() < kSize + 2) return 0;
  // The first line says whether lines end in LF or in CRLF.
  const std::size_t stride = kSize + (text[kSize] == '\r' ? 2 : 1);
  const char ending = stride == kSize + 2 ? '\r' : '\n';
  most = std::min(most, text.size() / stride);
  make_room(most, kPair);

  const char* next = text.data();
  Entry* const entries = entries_.data() + size_;
  Grid* const grids = grids_.data() + size_;
  Grid* const answers = kPair ? answers_.data() + size_ : nullptr;
  std::size_t count = 0;
  for (; count < most; ++count, next += stride) {
    if (next[kSize] != ending || next[stride - 1] != '\n') break;
    if (!text::read_plain_line(next, grids[count])) break;
    if (kPair && (next[kCells] != ',' || !text::read_full_line(next + kCells + 1, answers[count])))
      break;
    entries[count] = {.line = line + count, .has_answer = kPair};
  }
  text.remove_prefix(count * stride);
  return count;
}

std::size_t Batch::add_labelled_lines(const Shape& shape, std::string_view& text,
                                      std::uint64_t line, std::size_t most) {
  most = std::min(most, text.size() / kCells);
  make_room(most, /*with_answers=*/true);
  for (std::size_t count = 0; count < most; ++count) {
    const std::size_t i = size_ + count;
    const auto labelled = text::read_labelled_line(shape, text, grids_[i], answers_[i]);
    if (!labelled) return count;
    entries_[i] = {.line = line + count, .has_answer = shape.has_answer};
    if (const std::uint32_t size = labelled->before.size() + labelled->after.size()) {
      entries_[i].details = details_.size();
      details_.push_back({characters_.size(), size, 0, 0});
      characters_.append(labelled->before).append(labelled->after);
    }
    text.remove_prefix(labelled->size);
  }
  return most;
}

void Batch::keep_only(std::size_t begin, std::size_t end) {
  const auto shift = [&](auto& items) {
    const std::size_t known = std::min(end, items.size());
    std::shift_left(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(known),
                    static_cast<std::ptrdiff_t>(begin));
  };
  shift(entries_);
  shift(grids_);
  shift(answers_);
  shift(marks_);
  size_ = end - begin;
  if (!marks_.empty()) marks_.resize(size_);
  first_index_ += begin;
  if (begin > 0) header_.clear();
}

void Batch::make_room(std::size_t more, bool with_answers) {
  const std::size_t wanted = size_ + more;
  if (entries_.size() < wanted) {
    entries_.resize(wanted);
    grids_.resize(wanted);
  }
  if (with_answers && answers_.size() < wanted) answers_.resize(wanted);
}

void Batch::extend_marks() {
  const auto added = grids().subspan(marks_.size());
  marks_.insert(marks_.end(), added.begin(), added.end());
}

void Batch::add_details(std::size_t i, Record& record) const {
  if (entries_[i].has_marks) record.marks = &marks_[i];
  const Details& details = details_[entries_[i].details];
  if (details.variant != kNoDetails) record.variant = &variants_[details.variant];
  if (details.fields != kNoDetails) record.fields = &fields_[details.fields];
  const char* start = characters_.data() + details.start;
  record.source = {start, details.source_size};
  record.text = {start + details.source_size, details.text_size};
  record.problem = {start + details.source_size + details.text_size, details.problem_size};
}

}  // namespace nonet::formats

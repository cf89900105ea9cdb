#include "read/text/batch.hpp"

#include <algorithm>

#include "puzzle/plain_line.hpp"
#include "variant/geometry.hpp"

namespace nonet {
namespace {

using read::Shape;

constexpr Grid kUnsolvable = [] {
  Grid grid;
  grid.cells.fill(UINT8_MAX);
  return grid;
}();

bool has_only_cells(const Record& record) {
  const Notation& notation = record.notation;
  return record.is_puzzle() && record.puzzle.size == 9 && notation.form == Notation::Form::cells &&
         record.progress.empty() && record.answer_problem.empty() && record.text.empty() &&
         record.fields.empty() && record.setting.title.empty() &&
         record.setting.passed_over.empty();
}

std::size_t bytes_in(const Record& record) {
  std::size_t bytes = sizeof record + 8 * record.puzzle.candidates.size() + record.source.size() +
                      record.text.size() + record.problem.size() + record.setting.json.size();
  for (const Field& field : record.fields) {
    bytes += sizeof field + field.name.size() + field.value.size();
  }
  return bytes;
}

}  // namespace

void Batch::restart(const std::string& file, std::uint64_t first_index) {
  file_ = file;
  header.clear();
  failure.clear();
  from_document = false;
  first_index_ = first_index;
  size_ = bytes_ = other_cells_ = 0;
  all_on_lines_ = true;
  marks_.clear();
  sources_.clear();
  source_ends_.resize(1);
  records_.clear();
}

void Batch::add(Record record) {
  const auto classic = record.is_puzzle() ? variant::as_classic(record.puzzle) : std::nullopt;
  const bool marked = classic && has_pencil_marks(record.puzzle);
  make_room(1, !record.answer.empty());
  Entry& entry = entries_[size_];
  entry = {.line = record.line, .layout = record.notation.layout, .classic = classic.has_value()};
  all_on_lines_ &= classic && entry.layout == Layout::line && record.setting.passed_over.empty();
  grids_[size_] = classic ? classic->singles() : kUnsolvable;
  if (classic && !marked && has_only_cells(record)) {
    entry.has_answer = !record.answer.empty();
    if (entry.has_answer) answers_[size_] = grid_of(record.answer);
    add_source(entry, record.source, {});
  } else {
    entry.store = Store::records;
    entry.place = records_.size();
    bytes_ += bytes_in(record);
    if (!classic && record.is_puzzle()) other_cells_ += record.puzzle.candidates.size();
    records_.push_back(std::move(record));
  }
  ++size_;
  if (marked || !marks_.empty()) extend_marks();
  if (marked) marks_.back() = *classic;
}

void Batch::add(std::span<const Grid> grids, std::span<const Grid> answers) {
  make_room(grids.size(), !answers.empty());
  if (!answers.empty()) std::ranges::copy(answers, answers_.data() + size_);
  std::ranges::copy(grids, grids_.data() + size_);
  for (const std::size_t end = size_ + grids.size(); size_ < end; ++size_) {
    entries_[size_] = {.line = first_index_ + size_ + 1, .has_answer = !answers.empty()};
  }
  if (!marks_.empty()) extend_marks();
}

void Batch::add_source(Entry& entry, std::string_view start, std::string_view end) {
  if (start.empty() && end.empty()) return;
  entry.store = Store::sources;
  entry.place = source_ends_.size();
  source_ends_.push_back(sources_.append(start).append(end).size());
  bytes_ += start.size() + end.size();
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
    if (!read_plain_line(next, grids[count])) break;
    if (kPair && (next[kCells] != ',' || !read_full_line(next + kCells + 1, answers[count]))) break;
    if (kPair && read::may_be_map(answers[count])) break;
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
    const auto labelled = read::read_labelled_line(shape, text, grids_[i], answers_[i]);
    if (!labelled) return count;
    entries_[i] = {.line = line + count, .has_answer = shape.has_answer};
    add_source(entries_[i], labelled->before, labelled->after);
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
  if (begin > 0) header.clear();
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

std::string_view Item::source() const {
  if (entry_.store == Batch::Store::records) return record().source;
  if (entry_.store == Batch::Store::nowhere) return {};
  const std::uint32_t start = batch_.source_ends_[entry_.place - 1];
  return std::string_view(batch_.sources_).substr(start, batch_.source_ends_[entry_.place] - start);
}

std::span<const std::uint8_t> Item::answer() const {
  if (!is_brief()) return record().answer;
  return entry_.has_answer ? batch_.answers_[i_].cells : std::span<const std::uint8_t>();
}

const Record& Item::record() const {
  if (!is_brief()) return batch_.records_[entry_.place];
  Record& made = batch_.made_;
  if (made.puzzle.size != 9) made.puzzle = Variant(9);
  std::ranges::transform(Marks(grid()).cells, made.puzzle.candidates.begin(), &DigitSet::bits);
  const auto digits = answer();
  made.answer.assign(digits.begin(), digits.end());
  made.line = line();
  made.notation.layout = layout();
  made.source = source();
  return made;
}

}  // namespace nonet

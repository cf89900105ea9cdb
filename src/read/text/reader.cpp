#include "read/text/reader.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "read/text/titles.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read {
namespace {

// In bytes. Refusing a longer line bounds memory.
constexpr std::size_t kLongestLine = 1 << 20;
// After so much of one line, we stop looking for the next: the input may have no end.
constexpr std::uint64_t kLongestSkip = 1 << 30;

// The position of the first LF or CR, or npos.
std::size_t find_line_break(std::string_view text) {
  // In short stretches, since a file has one of the two and the search for the other is in vain.
  constexpr std::size_t kStretch = 512;
  for (std::size_t start = 0; start < text.size(); start += kStretch) {
    const std::string_view stretch = text.substr(start, kStretch);
    const std::size_t feed = stretch.find('\n');
    const std::size_t end = std::min(feed, stretch.substr(0, feed).find('\r'));
    if (end != text.npos) return start + end;
  }
  return text.npos;
}

std::size_t line_breaks_in(std::string_view text) {
  std::size_t breaks = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (kLineBreaks(text[i]) && !text.substr(i).starts_with("\r\n")) ++breaks;
  }
  return breaks;
}

// Why a line is not text. One stray byte is only a slip, and one kind may be a separator.
std::optional<std::string_view> binary_data_in(std::string_view line) {
  constexpr std::uint32_t kInText = 1U << '\t' | 1U << '\v' | 1U << '\f' | 1U << '\x1B';
  constexpr std::size_t kTarMark = 257;
  std::uint32_t controls = 0;
  for (const unsigned char byte : line) {
    if (byte < ' ') controls |= 1U << byte;
  }
  if ((controls & ~kInText) == 0) return std::nullopt;
  if (std::ranges::count(line, '\0') < 2 && std::popcount(controls & ~kInText) < 3)
    return std::nullopt;
  if (line.size() > kTarMark && line.substr(kTarMark).starts_with("ustar"))
    return "this is a tar archive; unpack it";
  return "this is not text but binary data, or UTF-16 after UTF-8";
}

// Gives a record that came in no table the columns that it would have in one. The puzzle's is left
// for the writer to fill, which knows how to write any.
void add_usual_fields(Record& record) {
  record.fields = {{"puzzle", "", Role::puzzle}};
  if (!record.answer.empty())
    record.fields.push_back({"solution", to_line(record.answer), Role::answer});
  record.fields.push_back({"source", record.source, Role::source});
}

}  // namespace

TextReader::TextReader(std::unique_ptr<Source> source, Options options)
    : options_(std::move(options)),
      window_(std::move(source)),
      scanner_(options_, std::bind_front(&TextReader::add, this)) {}

TextReader::Stop TextReader::read(Batch& batch, std::size_t most) {
  batch_ = &batch;
  while (window_.failure().empty() && scanner_.failure().empty() &&
         (!window_.ended() || !window_.bytes().empty() || in_document_)) {
    if (batch.size() >= most || batch.heavy()) return Stop::full;
    const bool moved = step(most - batch.size()) || window_.extend();
    if (!moved && window_.failure().empty()) return Stop::starved;
  }
  scanner_.finish();
  if (!scanner_.failure().empty()) window_.fail(scanner_.failure());
  if (!found_any_ && window_.failure().empty()) window_.fail(std::string(kNoPuzzleFound));
  batch.failure = window_.failure();
  return Stop::ended;
}

std::optional<Record> TextReader::read_only_record() {
  std::optional<Record> only;
  for (Stop stop = Stop::full; stop == Stop::full;) {
    Batch batch;
    stop = read(batch, 2);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const bool second = only.has_value();
      only = Item(batch, i).record();
      if (second && only->is_puzzle()) only->fail("there is more than one puzzle");
      if (!only->is_puzzle()) return only;
    }
  }
  if (!window_.failure().empty() && window_.failure() != kNoPuzzleFound) {
    only.emplace(Record{line_}).fail(window_.failure());
  }
  return only;
}

void TextReader::pause(Batch& batch) {
  batch_ = &batch;
  paused_ = true;
  if (!in_document_ && skipped_ == 0 && window_.bytes().ends_with('\r')) step_line();
  while (std::exchange(awaits_lines_, false) && step_line() && !window_.bytes().empty()) {
    awaits_lines_ = window_.failure().empty() && !in_document_ && skipped_ == 0;
  }
  paused_ = false;
  scanner_.pause(/*in_mid_line=*/!trim(window_.bytes()).empty());
}

std::optional<PlainLines> TextReader::give_up_lines() {
  const std::string_view bytes = window_.bytes();
  const auto& shape = scanner_.shape();
  const bool at_line = !in_document_ && skipped_ == 0 && searched_ == 0 && !owes_line_feed_;
  if (!at_line || !shape || !shape->bare || window_.ended() || !window_.on_plain_file()) return {};
  const std::size_t end = bytes.find('\n');
  if (end == bytes.npos) return {};
  window_.drop(bytes.size());
  return PlainLines{*shape, line_, end + 1, bytes.size()};
}

// Returns false if nothing can be done without more bytes.
bool TextReader::step(std::size_t room) {
  if (in_document_) return step_in_document();
  if (window_.bytes().empty()) return false;
  if (skipped_ > 0) return skip_long_line();
  if (std::exchange(owes_line_feed_, false) && window_.bytes()[0] == '\n') {
    window_.drop(1);
    return true;
  }
  if (scanner_.shape() && searched_ == 0) {
    std::string_view rest = window_.bytes();
    const std::size_t lines = batch_->add_lines(*scanner_.shape(), rest, line_, room);
    line_ += lines;
    window_.drop(window_.bytes().size() - rest.size());
    if (lines > 0) return true;
  }
  return step_line();
}

bool TextReader::step_line() {
  // Files that were joined have one at the start of any line.
  const std::string_view bytes = without_byte_order_mark(window_.bytes());
  if (bytes.size() < window_.bytes().size()) {
    window_.drop(window_.bytes().size() - bytes.size());
    searched_ = 0;
    return true;
  }
  const std::size_t found = find_line_break(bytes.substr(searched_));
  searched_ = found == bytes.npos ? bytes.size() : searched_ + found;
  const std::string_view line = bytes.substr(0, searched_);
  const bool whole = window_.ended() || found != bytes.npos;
  if (open_document(line, whole)) {
    in_document_ = true;
  } else if (line.size() > kLongestLine) {
    Record record = {.line = line_, .text = "unreadable\n"};
    record.fail("the line is too long; the limit is " + counted(kLongestLine, "byte"));
    scanner_.add(record);
    skip_rest_of_line();
  } else if (!whole || !take_line(bytes)) {
    return false;
  }
  searched_ = 0;
  return true;
}

// Passes on the first line, with any others that a quoted field or a code joins to it, unless more
// is needed.
bool TextReader::take_line(std::string_view bytes) {
  std::string_view line = bytes.substr(0, searched_);
  if (const auto what = binary_data_in(line)) {
    window_.fail("line " + std::to_string(line_) + ": " + std::string(*what));
    return true;
  }
  if (contains(line, "\"") && !is_comment(line, scanner_.in_table(), options_.syntax)) {
    const std::string_view within_limit = bytes.substr(0, kLongestLine);
    const bool more = !window_.ended() && bytes.size() < kLongestLine;
    const auto size = size_of_row(within_limit, line.size(), scanner_.in_table(), more);
    if (!size) return false;
    if (*size < kLongestLine) line = bytes.substr(0, *size);
  }
  for (const Format* format : options_.syntax.formats) {
    if (format->join_lines == nullptr || line.size() > searched_) continue;
    const Rest rest = window_.ended() ? Rest::none : paused_ ? Rest::late : Rest::coming;
    const auto size = format->join_lines(bytes, rest);
    if (size.value_or(bytes.size()) > kLongestLine + line.size()) {
      window_.fail("line " + std::to_string(line_) + ": this puzzle's lines go on for more than " +
                   counted(kLongestLine, "byte"));
      return true;
    }
    awaits_lines_ = !size;
    if (awaits_lines_) return false;
    line = bytes.substr(0, *size);
  }
  const std::string_view rest = bytes.substr(line.size());
  if (rest == "\r" && !window_.ended() && !paused_) return false;
  const std::string_view line_break = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
  scanner_.read(line_, line, line_break);
  line_ += 1 + line_breaks_in(line.substr(searched_));
  window_.drop(line.size() + line_break.size());
  owes_line_feed_ = rest == "\r";
  return true;
}

bool TextReader::skip_long_line() {
  const std::string_view bytes = window_.bytes();
  const std::size_t end = find_line_break(bytes);
  if (end == bytes.npos) {
    skipped_ += bytes.size();
    if (skipped_ > kLongestSkip)
      window_.fail("line " + std::to_string(line_) + " has no end in sight");
    window_.drop(bytes.size());
    return true;
  }
  owes_line_feed_ = bytes[end] == '\r';
  window_.drop(end + 1);
  skipped_ = 0;
  ++line_;
  return true;
}

void TextReader::add(Record& record) {
  for (const std::string& name : options_.rules) {
    if (!record.is_puzzle()) break;
    if (auto fault = variant::add_named_rule(record.puzzle, name)) record.fail(std::move(*fault));
  }
  if (options_.needs_progress && record.is_puzzle() && !record.progress.problem.empty()) {
    record.line = std::max(record.line, record.progress.problem_line);
    record.fail(record.progress.problem);
  }
  if (options_.keep_fields && record.fields.empty()) add_usual_fields(record);
  if (!std::exchange(found_any_, true)) batch_->header = scanner_.header();
  batch_->add(std::move(record));
}

}  // namespace nonet::read

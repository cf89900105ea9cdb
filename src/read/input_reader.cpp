#include "read/input_reader.hpp"

#include <functional>
#include <utility>

#include "read/bytes/decode.hpp"
#include "read/bytes/signatures.hpp"
#include "read/text/csv.hpp"
#include "read/text/titles.hpp"

namespace nonet::formats {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
// After so much of one line, we stop looking for the next: the input may have no end.
constexpr std::uint64_t kLongestSkip = 1 << 30;

std::size_t line_breaks_in(std::string_view text) {
  std::size_t breaks = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text::kLineBreaks(text[i]) && !text.substr(i).starts_with("\r\n")) ++breaks;
  }
  return breaks;
}

text::ReadOptions with_fields_for_games(text::ReadOptions options) {
  options.keep_fields |= options.games;
  return options;
}

}  // namespace

InputReader::InputReader(std::shared_ptr<Source> source, text::ReadOptions options)
    : options_(with_fields_for_games(std::move(options))),
      window_(decoded(std::move(source))),
      intake_(options_.variants, std::bind_front(&InputReader::add, this)),
      scanner_([this](text::Draft& draft) { games_ ? games_->add(draft) : pass(draft); }, options_),
      json_records_(options_, std::bind_front(&text::Scanner::add, &scanner_)) {
  if (options_.games) games_.emplace(scanner_, std::bind_front(&InputReader::pass, this));
}

InputReader::Stop InputReader::read(Batch& batch, std::size_t most) {
  batch_ = &batch;
  while (window_.failure().empty() && scanner_.failure().empty() &&
         (!window_.ended() || !window_.bytes().empty() || json_)) {
    if (batch.size() >= most || batch.heavy()) return Stop::full;
    const bool moved = step(most - batch.size()) || window_.extend();
    if (!moved && window_.failure().empty()) return Stop::starved;
  }
  finish_classic();
  intake_.finish();
  if (!scanner_.failure().empty()) window_.fail(scanner_.failure());
  if (!found_any_ && window_.failure().empty()) window_.fail(std::string(text::kNoPuzzleFound));
  batch.set_failure(window_.failure());
  return Stop::ended;
}

void InputReader::pause(Batch& batch) {
  batch_ = &batch;
  paused_ = true;
  if (!json_ && skipped_ == 0 && window_.bytes().ends_with('\r')) step_line();
  paused_ = false;
  scanner_.pause(/*in_mid_line=*/!text::trim(window_.bytes()).empty());
  if (games_) games_->pause();
}

std::optional<PlainLines> InputReader::give_up_lines() {
  const std::string_view bytes = window_.bytes();
  const auto& shape = scanner_.shape();
  const bool at_line = !games_ && !json_ && skipped_ == 0 && searched_ == 0 && !owes_line_feed_;
  if (!intake_.idle()) return {};
  if (!at_line || !shape || !shape->bare || window_.ended() || !window_.on_plain_file()) return {};
  const std::size_t end = bytes.find('\n');
  if (end == kNowhere) return {};
  window_.drop(bytes.size());
  return PlainLines{*shape, line_, end + 1, bytes.size()};
}

// Returns false if nothing can be done without more bytes.
bool InputReader::step(std::size_t room) {
  if (json_) return step_json();
  if (window_.bytes().empty()) return false;
  if (skipped_ > 0) return skip_long_line();
  if (std::exchange(owes_line_feed_, false) && window_.bytes()[0] == '\n') {
    window_.drop(1);
    return true;
  }
  if (!games_ && scanner_.shape() && searched_ == 0 && intake_.idle()) {
    std::string_view rest = window_.bytes();
    const std::size_t lines = batch_->add_lines(*scanner_.shape(), rest, line_, room);
    line_ += lines;
    window_.drop(window_.bytes().size() - rest.size());
    if (lines > 0) return true;
  }
  return step_line();
}

bool InputReader::step_json() {
  const JsonSplitter::Progress progress = json_->step();
  if (progress == JsonSplitter::Progress::needs_bytes) return false;
  if (progress != JsonSplitter::Progress::goes_on) json_.reset();
  if (progress == JsonSplitter::Progress::given_up) skipped_ = 1;
  not_json_ = progress == JsonSplitter::Progress::not_json;
  return true;
}

bool InputReader::step_line() {
  if (window_.bytes().starts_with(kByteOrderMark)) {
    window_.drop(kByteOrderMark.size());
    searched_ = 0;
    return true;
  }
  const std::string_view bytes = window_.bytes();
  const std::size_t found = text::find_line_break(bytes.substr(searched_));
  searched_ = found == kNowhere ? bytes.size() : searched_ + found;
  const std::string_view line = bytes.substr(0, searched_);
  const bool whole = window_.ended() || found != kNowhere;

  if ((whole || line.size() >= kJsonGlimpse) && !not_json_ && starts_json(line) &&
      !scanner_.row_is_due() && !intake_.row_is_due()) {
    json_.emplace(window_, line_, json_records_, options_.columns,
                  std::bind_front(&InputReader::offer_json, this));
  } else if (line.size() > text::kLongestLine) {
    scanner_.refuse_long_line(line_);
    skipped_ = 1;
  } else if (!whole || !take_line(bytes)) {
    return false;
  }
  not_json_ = false;
  searched_ = 0;
  return true;
}

// Passes on the first line, with any others that a quoted field joins to it, unless more is needed.
bool InputReader::take_line(std::string_view bytes) {
  std::string_view line = bytes.substr(0, searched_);
  if (const auto what = binary_data_in(line)) {
    window_.fail("line " + std::to_string(line_) + ": " + std::string(*what));
    return true;
  }
  if (line.find('"') != kNowhere && !text::is_comment(line, scanner_.in_table())) {
    const std::string_view within_limit = bytes.substr(0, text::kLongestLine);
    const bool more = !window_.ended() && bytes.size() < text::kLongestLine;
    const auto size = text::size_of_row(within_limit, line.size(), scanner_.in_table(), more);
    if (!size) return false;
    if (*size < text::kLongestLine) line = bytes.substr(0, *size);
  }
  const std::string_view rest = bytes.substr(line.size());
  if (rest == "\r" && !window_.ended() && !paused_) return false;
  const std::string_view line_break = rest.substr(0, rest.starts_with("\r\n") ? 2 : 1);
  if (intake_.wants_line(line)) {
    finish_classic();
    intake_.read_line(line_, line);
  } else {
    games_ ? games_->read(line_, line, line_break) : scanner_.read(line_, line, line_break);
  }
  line_ += 1 + line_breaks_in(line.substr(searched_));
  window_.drop(line.size() + line_break.size());
  owes_line_feed_ = rest == "\r";
  return true;
}

bool InputReader::skip_long_line() {
  const std::string_view bytes = window_.bytes();
  const std::size_t end = text::find_line_break(bytes);
  if (end == kNowhere) {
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

bool InputReader::offer_json(std::string_view json) {
  if (!intake_.wants_json(json)) return false;
  finish_classic();
  intake_.read_json(line_, json);
  return true;
}

void InputReader::finish_classic() { games_ ? games_->finish() : scanner_.finish(); }

void InputReader::add(Record record) {
  if (options_.keep_fields && record.fields == nullptr) {
    static const text::Fields no_fields;
    if (!games_ && record.kind != Kind::unreadable) {
      record = {.line = record.line,
                .kind = Kind::unreadable,
                .grid = record.grid,
                .problem = "--keep-columns is for tables of 9x9 cells"};
    }
    record.fields = &no_fields;
  }
  if (!std::exchange(found_any_, true)) batch_->set_header(scanner_.header());
  if (json_records_.took_apart()) batch_->set_from_document();
  batch_->add(record);
}

}  // namespace nonet::formats

#include "read/text/scanner.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "read/text/cells.hpp"
#include "read/text/margins.hpp"
#include "read/text/runs.hpp"
#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

constexpr std::size_t kLongestRow = 1 << 13;
constexpr std::size_t kLongestHeader = 1 << 20;
constexpr std::size_t kLongestTitle = 1 << 14;

// The first tag of a line of XML, or all of any other line.
std::string_view first_piece(std::string_view line) {
  if (!trim(line).starts_with('<') || trim(line).starts_with("<!--")) return line;
  const std::size_t end = line.find("/>");
  const bool more = end != line.npos && line.find('<', end) != line.npos;
  return more ? line.substr(0, end + 2) : line;
}

}  // namespace

Scanner::Scanner(const Options& options, Sink sink)
    : options_(options),
      drawing_(syntax_, std::bind_front(&Scanner::pair, this)),
      pairing_(std::move(sink)),
      sequel_(syntax_, [this] {
        drawing_.finish();
        return pairing_.last();
      }) {}

void Scanner::read(std::uint64_t number, std::string_view line, std::string_view line_break) {
  line_break_ = line_break;
  do {
    record_ = {number};
    line_ = number;
    shape_.reset();
    piece_ = first_piece(line);
    read_piece();
    line.remove_prefix(piece_.size());
  } while (!line.empty());
}

void Scanner::add(Record& record, Label label) {
  drawing_.finish();
  if (label != Label::none) pairing_.expect(label);
  shape_.reset();
  plain_line_ = false;
  last_ = Last::other;
  interludes_.apply_to(record);
  pairing_.add(record);
}

void Scanner::pause(bool in_mid_line) {
  if (!in_mid_line) drawing_.pause();
  if (!options_.needs_progress || !sequel_.is_open()) pairing_.pause();
}

void Scanner::finish() {
  sequel_.finish();
  drawing_.finish();
  if (auto why = interludes_.finish(pairing_.held())) {
    record_ = {line_};
    piece_ = placeholder(Kind::unreadable);
    refuse(std::move(*why));
  }
  pairing_.finish();
  shape_.reset();
  plain_line_ = false;
}

void Scanner::read_piece() {
  const bool after_plain_line = std::exchange(plain_line_, false);
  if (sequel_.read(record_.line, trim(piece_))) {
    if (Record* game = pairing_.last()) game->text += std::exchange(above_, {}) + written();
    return;
  }
  if (is_comment(piece_, in_table(), syntax_)) {
    if (doubt_about(piece_, Place::own_line) && !drawing_.row_is_due()) drawing_.finish();
    interludes_.read_comment(piece_);
    return pass_over(kCommentGap);
  }
  if (read_one_line(after_plain_line)) return;
  if (options_.columns && one_line_.read_header(piece_)) return pass_over(kTitleGap);

  const std::string_view line = to_ascii(piece_, ascii_);
  const std::string_view content = trim(line);
  if (const auto kind = kind_held_by(content)) {
    record_.kind = *kind;
    return hand_out();
  }
  if (is_border(content, syntax_)) return read_border(content);
  if (read_number(content) || take_row(with_plain_bars(line, syntax_, barred_))) return;
  if (content.find_first_not_of(",;\t\" ") == content.npos) return pass_over(kEmptyLineGap);
  read_title(line);
}

bool Scanner::read_one_line(bool after_plain_line) {
  std::string_view line = piece_;
  bool found = one_line_.read(line, record_);
  // Text is folded only if it must be, so that labels keep their own characters.
  if (!found || record_.kind == Kind::unreadable) {
    line = to_ascii(piece_, ascii_);
    if (line != piece_) {
      Fields as_written = std::move(record_.fields);
      record_ = {record_.line};
      found = one_line_.read(line, record_);
      if (!as_written.empty()) record_.fields = std::move(as_written);
    }
  }
  if (!found) return false;
  drawing_.finish();
  if (!one_line_.puzzle().empty() && is_nearly_full(record_.puzzle.givens())) {
    const Label label = label_of_run(one_line_.puzzle(), line);
    if (label != Label::none) pairing_.expect(label);
  }
  if (Record* last = pairing_.held(); last != nullptr && one_line_.exposed_last()) {
    last->fail("there is a solution, but no puzzle before it as in the next row");
  }
  sequel_.close();
  hand_out();
  // Two plain lines in a row make a list, in which no solution is waited for.
  plain_line_ =
      one_line_.shape().has_value() && pairing_.held() != nullptr && pairing_.held()->is_puzzle();
  if (plain_line_ && after_plain_line) {
    pairing_.finish();
    if (!options_.keep_text && !options_.keep_fields && interludes_.at_rest())
      shape_ = one_line_.shape();
  }
  return true;
}

void Scanner::read_border(std::string_view content) {
  if (syntax_.has_prose(content)) account_for(content);
  const std::size_t dashes = std::ranges::count(content, '-');
  const bool may_be_row =
      dashes == syntax_.side && content.find_first_not_of("-| ") == content.npos;
  if (options_.keep_text && !drawing_.underline(written())) keep_above(/*parted=*/false);
  may_be_row ? drawing_.add_dashes(record_.line) : drawing_.widen_gap(kBorderGap);
}

// The number of puzzles, or of one puzzle, alone on a line. It must not be the stump of a puzzle or
// of a row: so it is short, or else as long as the number with which the file began.
bool Scanner::read_number(std::string_view content) {
  static constexpr CharSet kPadding(" \t\",;");
  constexpr std::size_t kLongestCount = 7;
  constexpr std::size_t kLongestNumber = 4;
  const bool in_sheet =
      content.find_first_of(",;\t") != content.npos || piece_.find('\t') != piece_.npos;
  if (in_sheet && (last_ == Last::row || piece_.size() >= syntax_.side) && !in_table())
    return false;
  std::string_view number = trim(content, kPadding);
  const bool ordinal = number.ends_with('.') || number.ends_with(')');
  if (ordinal) number = number.substr(0, number.size() - 1).substr(number.starts_with('(') ? 1 : 0);
  if (!is_number(number)) return false;
  const bool file_is_cut_here = line_break_.empty() && last_ == Last::one_line && number != "0";
  if (file_is_cut_here) return false;

  const std::size_t size = number.size();
  if (size == syntax_.side && size <= kLongestCount && !ordinal) return false;
  const bool could_be_stump = number[0] == '0' && size > 1 && !ordinal &&
                              (last_ == Last::one_line || size > kLongestNumber);
  const bool is_short = size <= (last_ == Last::nothing ? kLongestCount : kLongestNumber);
  if (size != first_number_size_ && (could_be_stump || !is_short)) return false;
  if (drawing_.row_is_due() && drawing_.unspaced()) return false;
  if (last_ == Last::nothing) first_number_size_ = size;
  drawing_.widen_gap(kTitleGap);
  account_for(content);
  return true;
}

bool Scanner::take_row(std::string_view line) {
  Row row = read_row(line.substr(0, kLongestRow), syntax_);
  if (row.likeness == Likeness::none && line.size() > kLongestRow && holds_cells(line, syntax_))
    row.likeness = Likeness::clear;
  if (row.likeness == Likeness::none || numbers_all_cells(line, syntax_)) return false;
  if (row.vacant && in_table() && last_ != Last::row) return false;
  // Among puzzles that have a line each, a stump of one is a record by itself.
  const bool stump = last_ == Last::one_line && row.unspaced &&
                     (row.width() + 1 < syntax_.side || row.width() > syntax_.side + 1);
  if (row.likeness == Likeness::faint && !drawing_.row_is_due() && (!stump || row.fault))
    return false;
  if (line.size() > kLongestRow && line.find_first_not_of(" \t,;", kLongestRow) != line.npos) {
    row.fault = Fault{"the line is too long to be a row"};
  }
  if (syntax_.has_prose(line) && !drawing_.row_is_due()) take_label(line);
  if (stump || row.width() >= 3 * syntax_.side) {
    read_spread_line(row, line);
    return true;
  }
  // Between grids, a code that happens to have separators is no row.
  if (row.fault && !drawing_.row_is_due() &&
      doubt_about(line, Place::own_line).level == Doubt::Level::code)
    return false;
  const bool placed = row.fault && row.fault->place != nullptr;
  row.fault_column = placed ? row.fault->place - line.data() + 1 : 0;
  row.line = record_.line;
  row.text = std::exchange(above_, {}) + written();
  one_line_.forget_unproved_header();
  drawing_.add(std::move(row));
  last_ = Last::row;
  interludes_.end_data();
  adjoins_ = true;
  return true;
}

// A whole puzzle on one line, with its cells or its rows set apart.
void Scanner::read_spread_line(const Row& row, std::string_view line) {
  if (row.fault) {
    fail(record_, *row.fault, line);
  } else if (row.width() != syntax_.cells) {
    record_.fail(counted(row.width(), "cell") + syntax_.not_cells());
  } else {
    read_cells(row.cells, syntax_, record_);
  }
  hand_out();
}

void Scanner::read_title(std::string_view line) {
  const bool header =
      one_line_.read_header(piece_) || (line != piece_ && one_line_.read_header(line));
  if (options_.columns) last_title_ = piece_;
  if (syntax_.has_prose(line) || label_of(line) != Label::none) take_label(line);
  pass_over(kTitleGap);
  if ((!header || !in_table()) && !numbers_all_cells(line, syntax_)) account_for(line);
}

void Scanner::take_label(std::string_view line) {
  const Label label = label_of(line);
  // The label is for what comes next, and so must not overtake the rows above it.
  if (label != Label::none || pairing_.expected() != Label::none) drawing_.finish();
  pairing_.expect(label);
}

void Scanner::account_for(std::string_view line) {
  // Rows that are still held back are not the last record yet, nor may a title overtake them.
  if (interludes_.is_news(line)) drawing_.finish();
  if (auto why = interludes_.read_title(line, pairing_.held(), adjoins_)) refuse(std::move(*why));
}

void Scanner::refuse(std::string why) {
  record_.fail(std::move(why));
  hand_out();
  last_ = Last::other;
}

void Scanner::pass_over(int gap) {
  adjoins_ = adjoins_ && gap != kEmptyLineGap;
  if (options_.keep_text) keep_above(/*parted=*/gap == kEmptyLineGap);
  drawing_.widen_gap(gap);
}

// What stands right above a drawing is copied with it; all else before the first record is header.
void Scanner::keep_above(bool parted) {
  above_ += written();
  if (!parted && above_.size() <= kLongestTitle) return;
  if (last_ == Last::nothing && header_.size() < kLongestHeader) header_ += above_;
  above_.clear();
}

void Scanner::hand_out() {
  drawing_.finish();
  if (options_.keep_text) {
    if (last_ == Last::nothing) header_ += above_;
    above_.clear();
    record_.text = written();
  }
  last_ = Last::one_line;
  adjoins_ = true;
  pair(record_);
}

void Scanner::pair(Record& record) {
  interludes_.apply_to(record);
  if (!options_.columns || in_table()) return pairing_.add(record);
  const auto& [puzzle, answer] = options_.columns;
  failure_ = answer.empty() ? "there is no column " + puzzle
                            : "there are not both the columns " + puzzle + " and " + answer;
  constexpr std::size_t kLongestQuote = 200;
  failure_ += last_title_.empty() ? ", nor any header"
                                  : " in the header " + last_title_.substr(0, kLongestQuote);
}

std::string Scanner::written() const {
  if (!options_.keep_text) return {};
  return std::string(piece_).append(line_break_.empty() ? "\n" : line_break_);
}

}  // namespace nonet::read

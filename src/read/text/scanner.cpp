#include "read/text/scanner.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "read/text/margins.hpp"
#include "read/text/runs.hpp"
#include "read/text/titles.hpp"

namespace nonet::text {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t kLongestRow = 1 << 12;
constexpr std::size_t kWidestBoard = 25;
constexpr std::size_t kLongestHeader = 1 << 20;
constexpr std::size_t kLongestTitle = 1 << 14;

// The first tag of a line of XML, or all of any other line.
std::string_view first_piece(std::string_view line) {
  if (!trim(line).starts_with('<') || trim(line).starts_with("<!--")) return line;
  const std::size_t end = line.find("/>");
  const bool more = end != line.npos && line.find('<', end) != line.npos;
  return more ? line.substr(0, end + 2) : line;
}

// Gives a record that came in no table the columns that it would have in one.
void add_usual_fields(Draft& draft) {
  const bool readable = draft.kind == Kind::puzzle;
  const std::string puzzle = !readable     ? ""
                             : draft.marks ? to_string(*draft.marks)
                                           : to_string(draft.grid);
  draft.fields = {{"puzzle", puzzle, Role::puzzle}};
  if (draft.answer && draft.problem.empty())
    draft.fields.push_back({"solution", to_string(*draft.answer), Role::answer});
  draft.fields.push_back({"source", draft.source, Role::source});
}

}  // namespace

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

Scanner::Scanner(Sink sink, ReadOptions options)
    : options_(std::move(options)),
      drawing_(std::bind_front(&Scanner::pair, this)),
      pairing_([this, sink = std::move(sink)](Draft& draft) {
        if (options_.keep_fields && draft.fields.empty()) add_usual_fields(draft);
        sink(draft);
      }) {}

void Scanner::read(std::uint64_t number, std::string_view line, std::string_view line_break) {
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  line_break_ = line_break;
  do {
    draft_.restart(number);
    shape_.reset();
    piece_ = first_piece(line);
    read_piece();
    line.remove_prefix(piece_.size());
  } while (!line.empty());
}

void Scanner::refuse_long_line(std::uint64_t number) {
  draft_.restart(number);
  draft_.fail("the line is too long; the limit is " + counted(kLongestLine, "byte"));
  piece_ = placeholder(Kind::unreadable);
  line_break_ = "\n";
  shape_.reset();
  plain_line_ = false;
  hand_out();
}

void Scanner::add(Draft& draft) {
  drawing_.finish();
  shape_.reset();
  plain_line_ = false;
  last_ = Last::other;
  pairing_.add(draft);
}

void Scanner::pause(bool in_mid_line) {
  if (!in_mid_line) drawing_.pause();
  pairing_.pause();
}

void Scanner::finish() {
  drawing_.finish();
  pairing_.finish();
  shape_.reset();
  plain_line_ = false;
}

void Scanner::read_piece() {
  const bool after_plain_line = std::exchange(plain_line_, false);
  if (is_comment(piece_, in_table())) return pass_over(kCommentGap);
  if (read_one_line(after_plain_line)) return;
  if (options_.columns && one_line_.read_header(piece_)) return pass_over(kTitleGap);

  const std::string_view line = to_ascii(piece_, ascii_);
  const std::string_view content = trim(line);
  if (const auto kind = kind_held_by(content)) {
    draft_.kind = *kind;
    return hand_out();
  }
  if (is_border(content)) return read_border(content);
  if (read_number(content) || read_row(with_plain_bars(line, barred_))) return;
  if (content.find_first_not_of(",;\t\" ") == content.npos) return pass_over(kEmptyLineGap);
  read_title(line);
}

bool Scanner::read_one_line(bool after_plain_line) {
  bool found = one_line_.read(piece_, draft_);
  // Text is folded only if it must be, so that labels keep their own characters.
  if (!found || draft_.kind == Kind::unreadable) {
    const std::string_view folded = to_ascii(piece_, ascii_);
    if (folded != piece_) {
      Fields as_written = std::move(draft_.fields);
      draft_.restart(draft_.line);
      found = one_line_.read(folded, draft_);
      if (!as_written.empty()) draft_.fields = std::move(as_written);
    }
  }
  if (!found) return false;
  if (draft_.kind == Kind::puzzle && is_nearly_full(draft_.grid))
    draft_.label = label_of_run(piece_);
  hand_out();
  // Two plain lines in a row make a list, in which no solution is waited for.
  plain_line_ = one_line_.shape().has_value();
  if (plain_line_ && after_plain_line) {
    pairing_.finish();
    if (!options_.keep_text && !options_.keep_fields) shape_ = one_line_.shape();
  }
  return true;
}

void Scanner::read_border(std::string_view content) {
  const bool nine_dashes =
      std::ranges::count(content, '-') == 9 && content.find_first_not_of("-| ") == content.npos;
  if (options_.keep_text && !drawing_.underline(written())) keep_above(/*parted=*/false);
  nine_dashes ? drawing_.add_nine_dashes(draft_.line) : drawing_.widen_gap(kBorderGap);
}

// The number of puzzles, or of one puzzle, alone on a line. It must not be the stump of a puzzle or
// of a row: so it is short, or else as long as the number with which the file began.
bool Scanner::read_number(std::string_view content) {
  static constexpr CharSet kPadding(" \t\",;");
  constexpr std::size_t kLongestCount = 7;
  constexpr std::size_t kLongestNumber = 4;
  const bool in_sheet =
      content.find_first_of(",;\t") != content.npos || piece_.find('\t') != piece_.npos;
  if (in_sheet && (last_ == Last::row || piece_.size() >= 9) && !in_table()) return false;
  std::string_view number = trim(content, kPadding);
  const bool ordinal = number.ends_with('.') || number.ends_with(')');
  if (ordinal) number = number.substr(0, number.size() - 1).substr(number.starts_with('(') ? 1 : 0);
  if (!is_number(number) || (drawing_.row_is_due() && drawing_.unspaced())) return false;
  const bool file_is_cut_here = line_break_.empty() && last_ == Last::one_line && number != "0";
  if (file_is_cut_here) return false;

  const std::size_t size = number.size();
  const bool could_be_stump = number[0] == '0' && size > 1 && !ordinal &&
                              (last_ == Last::one_line || size > kLongestNumber);
  const bool is_short = size <= (last_ == Last::nothing ? kLongestCount : kLongestNumber);
  if (size != first_number_size_ && (could_be_stump || !is_short)) return false;
  if (last_ == Last::nothing) first_number_size_ = size;
  drawing_.widen_gap(kTitleGap);
  count_stray_digits(content);
  return true;
}

bool Scanner::read_row(std::string_view line) {
  Row row = rows_.read(line.substr(0, kLongestRow));
  if (row.likeness == Likeness::none && line.size() > kLongestRow && holds_cells(line))
    row.likeness = Likeness::clear;
  if (row.likeness == Likeness::none) return false;
  if (row.vacant && in_table() && last_ != Last::row) return false;
  // Among puzzles that have a line each, a stump of one is a record by itself.
  const bool stump = last_ == Last::one_line && row.unspaced && (row.width < 8 || row.width > 10);
  if (row.likeness == Likeness::faint && !drawing_.row_is_due() && (!stump || row.fault))
    return false;
  if (line.size() > kLongestRow && line.find_first_not_of(" \t,;", kLongestRow) != line.npos) {
    row.fault = Fault{"the line is too long to be a row"};
  }
  if (has_prose(line) && !drawing_.row_is_due()) take_label(line);
  if (stump || row.width > kWidestBoard + 1) {
    read_spread_line(row, line);
    return true;
  }
  const bool placed = row.fault && row.fault->place != nullptr;
  const auto column = static_cast<std::uint32_t>(placed ? row.fault->place - line.data() + 1 : 0);
  one_line_.forget_unproved_header();
  drawing_.add({std::move(row), 0, draft_.line, column, std::exchange(above_, {}) + written()});
  last_ = Last::row;
  stray_digits_ = 0;
  return true;
}

// A whole puzzle on one line, with its cells or its rows set apart.
void Scanner::read_spread_line(const Row& row, std::string_view line) {
  if (row.fault) {
    draft_.fail(*row.fault, line);
  } else if (row.width != kCells) {
    draft_.fail(counted(row.width, "cell") + ", not 81");
  } else {
    read_cells(row.cells, draft_);
  }
  hand_out();
}

void Scanner::read_title(std::string_view line) {
  if (!one_line_.read_header(piece_) && line != piece_) one_line_.read_header(line);
  if (options_.columns) last_title_ = piece_;
  if (has_prose(line) || label_of(line) != Label::none) take_label(line);
  pass_over(kTitleGap);
  count_stray_digits(line);
}

void Scanner::take_label(std::string_view line) {
  const Label label = label_of(line);
  // The label is for what comes next, and so must not overtake the rows above it.
  if (label != Label::none || pairing_.expected() != Label::none) drawing_.finish();
  pairing_.expect(label);
}

// Lines without words that have between them the digits of a puzzle are one in an unknown layout,
// such as a table in HTML or a cell on each line.
void Scanner::count_stray_digits(std::string_view line) {
  constexpr std::size_t kFewestGivens = 17;
  if (has_prose(line)) {
    stray_digits_ = 0;
    return;
  }
  const bool reported = stray_digits_ >= kFewestGivens;
  const auto is_given = [](std::string_view word) {
    return word.size() == 1 && value_of(word[0]) > 0;
  };
  const Words words =
      stretches_of(line, [](char c) { return is_digit(c) || is_letter(c) || c == '.'; });
  const std::size_t digits = stray_digits_ + std::ranges::count_if(words, is_given);
  if (!reported && digits >= kFewestGivens) {
    draft_.fail(
        "these lines could be a puzzle, but in no known layout; write a row or a puzzle on each "
        "line");
    hand_out();
    last_ = Last::other;
  }
  stray_digits_ = digits;
}

void Scanner::pass_over(int gap) {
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
    draft_.text = written();
  }
  last_ = Last::one_line;
  stray_digits_ = 0;
  pair(draft_);
}

void Scanner::pair(Draft& draft) {
  if (!options_.columns || in_table()) return pairing_.add(draft);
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

}  // namespace nonet::text

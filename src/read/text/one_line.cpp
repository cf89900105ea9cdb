#include "read/text/one_line.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "read/text/cells.hpp"
#include "read/text/field.hpp"
#include "read/text/harmless.hpp"
#include "read/text/likeness.hpp"
#include "read/text/runs.hpp"
#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

constexpr CharSet kQuotes(" \t\"'");

// On one line it takes less to be an answer: a grid that is half done or not begun will do.
bool could_answer(const Digits& answer, const Digits& puzzle) {
  const auto kept = [](int given, int digit) { return given == 0 || given == digit; };
  return !answer.empty() && (is_nearly_full(answer) || filled_in(answer) == 0 ||
                             std::ranges::equal(puzzle, answer, kept));
}

// What is left of a line without one or two runs, their quotes, and a joint for each.
std::string rest_of(std::string_view line, std::string_view a, std::string_view b) {
  if (!b.empty() && b.data() < a.data()) std::swap(a, b);
  std::string rest;
  for (const std::string_view run : {a, b}) {
    if (run.empty()) break;
    std::string_view left = before(run, line);
    line = after(run, line);
    if ((left.ends_with('"') || left.ends_with('\'')) && line.starts_with(left.back())) {
      left.remove_suffix(1);
      line.remove_prefix(1);
    }
    rest += left;
    if (!line.empty() && kJoints(line[0]) && (rest.empty() || kJoints(rest.back()))) {
      line.remove_prefix(1);
    }
  }
  return std::string(trim(rest += line, kJoints));
}

// The source in nonet's own CSV, as it was before it was made safe for a spreadsheet and a
// terminal.
std::string own_source(std::string_view field) {
  std::string text = unquoted(field);
  for (std::size_t at = 0; (at = text.find("\\x1b", at)) != text.npos;) text.replace(at, 4, "\x1b");
  return text.starts_with('\'') && could_be_formula(text) ? text.substr(1) : text;
}

// Among a row's fields or more, it is a cell of a drawn row.
std::optional<std::string_view> lost_value_in(std::string_view line, const Syntax& syntax) {
  static constexpr CharSet kSeparators(",;\t");
  const Words fields = words_of(line, kSeparators);
  const auto lost = std::ranges::find_if(fields, is_lost_value);
  const std::size_t separators = std::ranges::count_if(line, std::cref(kSeparators));
  const bool tells = lost != fields.end() && (lost == fields.begin() || lost->starts_with('#'));
  return tells && separators + 1 < syntax.side ? std::optional(*lost) : std::nullopt;
}

// As in "2 NaN", "puzzle: null" and <game data=""/>.
std::optional<std::string_view> lost_value_after_label(std::string_view line) {
  static constexpr CharSet kBetween(" \t,;:=-<>");
  if (line.ends_with("/>")) line.remove_suffix(2);
  const Words words = words_of(line, kBetween);
  if (words.size() < 2 || words.size() > 3) return std::nullopt;
  const std::string_view label = words[words.size() - 2];
  const bool names_puzzle =
      role_of(label) == Role::puzzle || (label == "data" && words[0] == "game");
  const bool is_id = words.size() == 2 && is_number(label);
  const bool lost = is_lost_value(words.back()) || is_among(words.back(), {"''", "\"\""});
  return lost && (names_puzzle || is_id) ? std::optional(words.back()) : std::nullopt;
}

}  // namespace

bool OneLineReader::read(std::string_view line, Record& record) {
  line_ = line;
  const bool had_record = had_record_;
  const bool after_labelled_grid = std::exchange(was_labelled_grid_, false);
  exposed_last_ = false;
  puzzle_ = answer_ = spoilt_answer_ = {};
  shape_.reset();
  runs_ = find_runs(line, syntax_);
  if (options_.columns && !table_ && could_hold_run(line, syntax_)) {
    table_ = Table::from_first_row(line, options_);
  }
  if (table_ && table_->take_row(line, runs_)) {
    read_table_row(record);
  } else if (const auto field = spoilt_field()) {
    read_field(unquoted(trim(*field)), syntax_, record);
  } else if (!runs_.empty()) {
    read_runs(record);
    if (!puzzle_.empty()) {
      const bool full = filled_in(record.puzzle.givens()) == syntax_.cells;
      was_labelled_grid_ =
          full && answer_.empty() && before(puzzle_, line).find_first_of(",;\t") != line.npos;
      exposed_last_ = after_labelled_grid && had_answer_ && !full;
      if (!had_record || exposed_last_) pattern_ = RowPattern::of(line, puzzle_);
    }
    if (options_.keep_fields && !puzzle_.empty())
      record.fields = unnamed_fields(line, puzzle_, answer_);
  } else if (const auto damaged = find_damaged_run(line, syntax_)) {
    fail(record, why_no_run(*damaged, syntax_), line);
  } else if (const auto lost = lost_value_in(line, syntax_)) {
    fail(record, lost_value(*lost), line);
  } else if (const auto value = lost_value_after_label(trim(line))) {
    fail(record, lost_value(*value), line);
  } else {
    return false;
  }
  if (record.is_puzzle() && record.answer_problem.empty() && record.setting.passed_over.empty())
    shape_ = shape_of_line();
  return true;
}

bool OneLineReader::read_header(std::string_view line) {
  auto table = Table::from_header(line, options_);
  if (!table || (table_ && options_.columns)) return false;
  table_ = std::move(table);
  return true;
}

void OneLineReader::forget_unproved_header() {
  if (table_ && !table_->is_proved() && !options_.columns) table_.reset();
}

// In a table with no header, the field in which a row like the first lacks its puzzle.
std::optional<std::string_view> OneLineReader::spoilt_field() const {
  return pattern_ && !table_ ? pattern_->field_without_puzzle(line_, runs_, options_)
                             : std::nullopt;
}

void OneLineReader::read_table_row(Record& record) {
  const auto field = [&](Role role) { return table_->field(role).value_or(std::string_view()); };
  const bool own = table_->is_own();
  const std::string_view puzzle =
      field(own && !field(Role::result).empty() ? Role::result : Role::puzzle);
  const std::string_view status = own ? trim(field(Role::status), kQuotes) : "";
  if (const auto kind = kind_of_row(status, !run_in(puzzle).empty())) {
    record.kind = *kind;
  } else {
    read_columns(puzzle, record);
    table_->check_other_columns(puzzle, answer_, record);
    for (const Role role : {Role::entries, Role::marks}) {
      read_progress(role, unquoted(trim(field(role))), record);
    }
  }
  if (own) record.source = own_source(field(Role::source));
  if (options_.keep_fields) record.fields = table_->fields(puzzle, answer_);
}

void OneLineReader::read_columns(std::string_view puzzle_field, Record& record) {
  const std::string_view run = run_in(puzzle_field);
  if (trim(puzzle_field, kQuotes).empty()) return record.fail("the puzzle's column is empty");
  read_puzzle(run.empty() ? puzzle_field : run, record);
  if (!record.is_puzzle()) return;
  const auto answer_field = table_->field(Role::answer);
  if (!answer_field) {
    if (!table_->is_own()) look_for_answer(record);
  } else if (!trim(*answer_field, kQuotes).empty()) {
    answer_ = trim(*answer_field, kQuotes);
    read_answer(unquoted(trim(*answer_field)), record);
  }
  take_source(record);
}

// The run in a field that has exactly one.
std::string_view OneLineReader::run_in(std::string_view field) const {
  const auto inside = [&](std::string_view run) { return !field.empty() && lies_in(run, field); };
  return std::ranges::count_if(runs_, inside) == 1 ? *std::ranges::find_if(runs_, inside)
                                                   : std::string_view();
}

// A line holds one puzzle, and any other run on it must be a solution.
void OneLineReader::read_runs(Record& record) {
  const auto cells = [&](std::size_t run) { return cells_in(runs_[run], syntax_); };
  if (runs_.size() > 1 && !could_answer(cells(1), cells(0)) && is_nearly_full(cells(0))) {
    std::swap(runs_[0], runs_[1]);
  }
  if (auto fault = why_only_a_solution(runs_[0])) return fail(record, std::move(*fault), line_);
  read_puzzle(runs_[0], record);
  if (!record.is_puzzle()) return;
  look_for_answer(record);
  for (std::size_t i = 1; i < runs_.size(); ++i) {
    if (runs_[i].data() == answer_.data()) continue;
    if (is_meant_to_solve(cells(i), record.puzzle.givens())) {
      add_answer(cells(i), record);
      continue;
    }
    // A link may say where the same puzzle came from.
    if (Record other; !read_run(runs_[i], syntax_, other) && cells(i).empty() &&
                      other.is_puzzle() && other.puzzle == record.puzzle)
      continue;
    puzzle_ = {};
    return fail(record,
                {"several puzzles on one line; give each a line of its own", &runs_[i].front()},
                line_);
  }
  take_source(record);
  check_rest(record);
}

// All of the line but its runs, good or damaged, must be harmless.
void OneLineReader::check_rest(Record& record) {
  if (is_map_of_regions(record.answer)) return record.fail(std::string(kHasMap));
  std::string rest(line_);
  const auto blank_out = [&](std::string_view part) {
    if (!part.empty()) rest.replace(part.data() - line_.data(), part.size(), part.size(), ' ');
  };
  std::ranges::for_each(runs_, blank_out);
  blank_out(answer_);
  blank_out(spoilt_answer_);
  apply(doubt_about(rest, Place::beside_puzzle), options_, record);
  check_link_around(puzzle_, line_, options_, record);
}

// A full grid may be the solution of a puzzle that is spoilt, and must not pass for that puzzle.
std::optional<Fault> OneLineReader::why_only_a_solution(std::string_view run) const {
  const std::string_view left = before(run, line_);
  if (left.empty() || filled_in(cells_in(run, syntax_)) != syntax_.cells) return std::nullopt;
  if (const auto damaged = find_damaged_run(left, syntax_)) return why_no_run(*damaged, syntax_);
  if (is_lost_value(trim(left, kJoints))) return lost_value(trim(left, kJoints));
  if (left.find_first_not_of("#,") == left.npos && runs_.size() == 1)
    return Fault{"the puzzle's column is empty"};
  const bool in_place_of_puzzle =
      !syntax_.has_prose(left) && (left.size() >= syntax_.nearly_all ||
                                   (had_answer_ && runs_.size() == 1 && !trim(left).empty()));
  if (!in_place_of_puzzle && !holds_cells(left, syntax_)) return std::nullopt;
  return Fault{"there is a solution, but no run of " + counted(syntax_.cells, "cell") +
               " before it for its puzzle"};
}

// `puzzle` is a run, or else a field that has its cells in some other layout.
void OneLineReader::read_puzzle(std::string_view puzzle, Record& record) {
  if (run_in(puzzle).size() != puzzle.size()) {
    read_field(unquoted(trim(puzzle).starts_with('"') ? trim(puzzle) : puzzle), syntax_, record);
  } else if (auto fault = read_run(puzzle, syntax_, record)) {
    fail(record, std::move(*fault), line_);
  }
  if (!record.is_puzzle()) return;
  had_record_ = true;
  puzzle_ = puzzle;
}

// For an answer that no column is named for. A link may be of another size than the file's.
void OneLineReader::look_for_answer(Record& record) {
  const bool same_size = syntax_.side == static_cast<std::size_t>(record.puzzle.size);
  const Syntax own = same_size ? syntax_ : Syntax(record.puzzle.size, {});
  const std::string_view rest = after(puzzle_, line_);
  for (const std::string_view run : same_size ? runs_ : find_runs(rest, own)) {
    if (lies_in(run, puzzle_) || (table_ && table_->is_progress(run))) continue;
    if (!could_answer(cells_in(run, own), record.puzzle.givens())) continue;
    answer_ = run;
    return read_answer(run, record);
  }
  if (const auto damaged = find_damaged_run(rest, own)) {
    record.answer_problem = why_no_run(*damaged, own).message;
    // Anything much longer, or with other symbols, may be the puzzle's rules.
    const std::size_t digits =
        std::ranges::count_if(*damaged, [&](char c) { return own.is_symbol(c); });
    if (damaged->size() < own.cells + own.side && 10 * digits >= 9 * damaged->size())
      spoilt_answer_ = *damaged;
  }
}

void OneLineReader::take_source(Record& record) {
  had_answer_ = !answer_.empty() && answer_.data() > puzzle_.data();
  record.source = rest_of(line_, puzzle_, record.answer.empty() ? "" : answer_);
  std::ranges::replace_if(record.source, std::cref(kLineBreaks), ' ');
}

std::optional<Shape> OneLineReader::shape_of_line() const {
  if (puzzle_.size() != kCells || syntax_.stated || !options_.rules.empty()) return std::nullopt;
  auto shape = shape_of(line_, puzzle_, answer_);
  if (!shape) return std::nullopt;
  shape->syntax = &syntax_;
  if (table_) return table_->fits(*shape) ? shape : std::nullopt;
  const bool fits = !pattern_ || line_.size() == kCells ||
                    (pattern_->separator == shape->separator && pattern_->column == shape->labels);
  return fits ? shape : std::nullopt;
}

}  // namespace nonet::read

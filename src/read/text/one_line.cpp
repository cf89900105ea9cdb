#include "read/text/one_line.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>

#include <nonet/text.hpp>

#include "read/text/likeness.hpp"
#include "read/text/pairing.hpp"
#include "read/text/runs.hpp"
#include "read/text/titles.hpp"

namespace nonet::text {
namespace {

constexpr CharSet kQuotes(" \t\"'");

bool is_full_run(std::string_view run) {
  return run.size() == kCells && grid_of(run).givens() == kCells;
}

bool is_nearly_full_run(std::string_view run) {
  return run.size() == kCells && is_nearly_full(grid_of(run));
}

// On one line it takes less to be an answer: a grid that is half done or not begun will do.
bool could_answer(std::string_view run, std::string_view puzzle) {
  if (run.size() != kCells) return false;
  const auto kept = [](char given, char cell) { return value_of(given) == 0 || given == cell; };
  return is_nearly_full_run(run) || std::ranges::equal(puzzle, run, kept) || grid_of(run) == Grid{};
}

// Writes what is left of a line without one or two runs, their quotes, and a joint for each.
void write_rest(std::string_view line, std::string_view a, std::string_view b, std::string& rest) {
  if (!b.empty() && b.data() < a.data()) std::swap(a, b);
  for (const std::string_view run : {a, b}) {
    if (run.empty()) break;
    std::string_view before = line.substr(0, run.data() - line.data());
    line.remove_prefix(before.size() + run.size());
    if (!before.empty() && (before.back() == '"' || before.back() == '\'') &&
        line.starts_with(before.back())) {
      before.remove_suffix(1);
      line.remove_prefix(1);
    }
    if (!before.empty()) rest += before;
    if (!line.empty() && kJoints(line[0]) && (rest.empty() || kJoints(rest.back()))) {
      line.remove_prefix(1);
    }
  }
  rest += line;
  const std::string_view kept = trim(rest, kJoints);
  if (kept.size() < rest.size()) rest = std::string(kept);
}

// The source in nonet's own CSV, without the apostrophe that kept a formula from running.
std::string own_source(std::string_view field) {
  const std::string text = unquoted(field);
  return text.starts_with('\'') && could_be_formula(text) ? text.substr(1) : text;
}

// Among nine fields or more, it is a cell of a drawn row.
std::optional<std::string_view> lost_value_in(std::string_view line) {
  static constexpr CharSet kSeparators(",;\t");
  Words fields;
  split_words(line, kSeparators, fields);
  const auto lost = std::ranges::find_if(fields, is_lost_value);
  const bool drawn = std::ranges::count_if(line, std::cref(kSeparators)) >= 8;
  const bool tells = lost != fields.end() && (lost == fields.begin() || lost->starts_with('#'));
  return tells && !drawn ? std::optional(*lost) : std::nullopt;
}

Fault lost_value(std::string_view error) {
  return {"the cells are lost: " + std::string(error) + " stands in their place"};
}

}  // namespace

void read_field(std::string_view text, Draft& draft) {
  Words runs;
  find_runs(text, runs);
  if (const auto kind = kind_held_by(text)) {
    draft.kind = *kind;
  } else if (runs.size() == 1 && runs[0].size() == text.size()) {
    if (auto fault = read_run(text, draft)) draft.fail(std::move(fault->message));
  } else if (is_lost_value(text)) {
    draft.fail(lost_value(text).message);
  } else if (const Parsed<Marks> parsed = parse_marks(text)) {
    draft.set_marks(parsed.puzzle);
  } else if (parsed.error->message != kNoPuzzleFound) {
    draft.fail(parsed.error->message);
  } else {
    draft.fail(trim(text).empty() ? "the field is empty" : diagnose(text).message);
  }
}

bool OneLineReader::read(std::string_view line, Draft& draft) {
  line_ = line;
  const bool had_record = had_record_;
  puzzle_ = answer_ = {};
  shape_.reset();
  find_runs(line, runs_);
  if (options_.columns && !table_ && could_hold_run(line)) {
    table_ = Table::from_first_row(line, options_.columns);
  }
  if (table_ && table_->take_row(line, runs_)) {
    read_table_row(draft);
  } else if (const auto field = spoilt_field()) {
    read_field(unquoted(trim(*field)), draft);
  } else if (!runs_.empty()) {
    read_runs(draft);
    if (!had_record && !puzzle_.empty()) pattern_ = RowPattern::of(line, puzzle_);
    if (options_.keep_fields && !puzzle_.empty())
      draft.fields = unnamed_fields(line, puzzle_, answer_);
  } else if (const auto damaged = find_damaged_run(line)) {
    draft.fail(diagnose(*damaged), line);
  } else if (const auto lost = lost_value_in(line)) {
    draft.fail(lost_value(*lost), line);
  } else {
    return false;
  }
  if (draft.kind == Kind::puzzle && draft.problem.empty()) shape_ = shape_of_line();
  return true;
}

bool OneLineReader::read_header(std::string_view line) {
  auto table = Table::from_header(line, options_.columns);
  if (!table || (table_ && options_.columns)) return false;
  table_ = std::move(table);
  return true;
}

void OneLineReader::forget_unproved_header() {
  if (table_ && !table_->is_proved() && !options_.columns) table_.reset();
}

// In a table with no header, the field in which a row like the first lacks its puzzle.
std::optional<std::string_view> OneLineReader::spoilt_field() const {
  return pattern_ && !table_ ? pattern_->field_without_puzzle(line_, runs_) : std::nullopt;
}

void OneLineReader::read_table_row(Draft& draft) {
  const auto field = [&](Role role) { return table_->field(role).value_or(std::string_view()); };
  const bool own = table_->is_own();
  const std::string_view puzzle =
      field(own && !field(Role::result).empty() ? Role::result : Role::puzzle);
  const std::string_view status = own ? trim(field(Role::status), kQuotes) : "";
  if (const auto kind = kind_of_row(status, !run_in(puzzle).empty())) {
    draft.kind = *kind;
  } else if (auto rule = table_->further_rule()) {
    draft.fail(std::move(*rule));
  } else {
    read_columns(puzzle, draft);
  }
  if (own) draft.source = own_source(field(Role::source));
  if (options_.keep_fields) draft.fields = table_->fields(puzzle, answer_);
}

void OneLineReader::read_columns(std::string_view puzzle_field, Draft& draft) {
  const std::string_view run = run_in(puzzle_field);
  const auto answer_field = table_->field(Role::answer);
  std::string_view answer = run_in(answer_field.value_or(std::string_view()));
  if (!answer_field && !table_->is_own() && !run.empty()) {
    const auto other = std::ranges::find_if(runs_, [&](std::string_view candidate) {
      return candidate.data() != run.data() && could_answer(candidate, run);
    });
    if (other != runs_.end()) answer = *other;
  }
  if (answer.size() != kCells) answer = {};

  if (trim(puzzle_field, kQuotes).empty()) return draft.fail("the puzzle's column is empty");
  if (!run.empty() && !table_->is_own() && table_->has_other_puzzle(run, runs_)) {
    return draft.fail("two columns hold puzzles; choose one with --columns");
  }
  accept(run.empty() ? puzzle_field : run, answer, draft);
  if (draft.kind != Kind::puzzle || draft.answer) return;
  if (answer_field && !trim(*answer_field, kQuotes).empty()) {
    answer_ = *answer_field;
    Draft solution;
    read_field(unquoted(answer_), solution);
    draft.take_answer(solution);
  } else if (!answer_field) {
    look_for_spoilt_answer(draft);
  }
}

// The run in a field that has exactly one.
std::string_view OneLineReader::run_in(std::string_view field) const {
  const auto inside = [&](std::string_view run) { return !field.empty() && lies_in(run, field); };
  return std::ranges::count_if(runs_, inside) == 1 ? *std::ranges::find_if(runs_, inside)
                                                   : std::string_view();
}

// A line holds one puzzle, and any other run on it must be a solution.
void OneLineReader::read_runs(Draft& draft) {
  if (runs_.size() > 1 && !could_answer(runs_[1], runs_[0]) && is_nearly_full_run(runs_[0])) {
    std::swap(runs_[0], runs_[1]);
  }
  const std::string_view puzzle = runs_[0];
  for (std::size_t i = 1; i < runs_.size(); ++i) {
    const bool solution = i == 1 ? could_answer(runs_[i], puzzle)
                                 : is_nearly_full_run(runs_[i]) &&
                                       is_meant_to_solve(grid_of(runs_[i]), grid_of(puzzle));
    if (solution) continue;
    return draft.fail(
        {"several puzzles on one line; give each a line of its own", &runs_[i].front()}, line_);
  }
  if (auto fault = why_only_a_solution(puzzle)) return draft.fail(std::move(*fault), line_);
  accept(puzzle, runs_.size() > 1 ? runs_[1] : std::string_view(), draft);
  if (draft.kind == Kind::puzzle && !draft.answer) look_for_spoilt_answer(draft);
}

void OneLineReader::look_for_spoilt_answer(Draft& draft) const {
  const std::string_view after = line_.substr(puzzle_.data() + puzzle_.size() - line_.data());
  if (const auto damaged = find_damaged_run(after)) draft.spoil_answer(diagnose(*damaged).message);
}

// A full grid may be the solution of a puzzle that is spoilt, and must not pass for that puzzle.
std::optional<Fault> OneLineReader::why_only_a_solution(std::string_view run) const {
  const std::string_view before = line_.substr(0, run.data() - line_.data());
  if (before.empty() || !is_full_run(run)) return std::nullopt;
  if (const auto damaged = find_damaged_run(before)) return diagnose(*damaged);
  const std::string_view label = trim(before, kJoints);
  if (is_lost_value(label)) return lost_value(label);
  if (before.find_first_not_of("#,") == before.npos && runs_.size() == 1)
    return Fault{"the puzzle's column is empty"};
  const bool in_place_of_puzzle =
      !has_prose(before) && (before.size() >= kNearlyAllCells ||
                             (had_answer_ && runs_.size() == 1 && !trim(before).empty()));
  if (!in_place_of_puzzle && !holds_cells(before)) return std::nullopt;
  return Fault{"there is a solution, but no run of 81 cells before it for its puzzle"};
}

// `puzzle` is a run, or else a field that has its cells in some other layout.
void OneLineReader::accept(std::string_view puzzle, std::string_view answer, Draft& draft) {
  const auto is_it = [&](std::string_view run) {
    return run.data() == puzzle.data() && run.size() == puzzle.size();
  };
  if (std::ranges::none_of(runs_, is_it)) {
    read_field(unquoted(puzzle), draft);
  } else if (auto fault = read_run(puzzle, draft)) {
    draft.fail(std::move(*fault), line_);
  }
  if (draft.kind != Kind::puzzle) return;
  had_record_ = true;
  puzzle_ = puzzle;
  answer_ = answer;
  if (!answer.empty()) draft.answer = grid_of(answer);
  had_answer_ = !answer.empty() && answer.data() > puzzle.data();
  write_rest(line_, puzzle, answer, draft.source);
  std::ranges::replace_if(draft.source, std::cref(kLineBreaks), ' ');
}

std::optional<Shape> OneLineReader::shape_of_line() const {
  if (puzzle_.size() != kCells) return std::nullopt;
  const auto shape = shape_of(line_, puzzle_, answer_);
  if (!shape) return std::nullopt;
  if (table_) return table_->fits(*shape) ? shape : std::nullopt;
  const bool fits = !pattern_ || line_.size() == kCells ||
                    (pattern_->separator == shape->separator && pattern_->column == shape->labels);
  return fits ? shape : std::nullopt;
}

}  // namespace nonet::text

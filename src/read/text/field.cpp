#include "read/text/field.hpp"

#include <algorithm>

#include "read/text/cells.hpp"
#include "read/text/reader.hpp"
#include "read/text/reply.hpp"
#include "read/text/runs.hpp"
#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

// Another grid of the record's puzzle. It is no code, so that it has the same size.
Record read_further_grid(std::string_view text, const Record& record) {
  Record grid;
  Syntax syntax(record.puzzle.size, {});
  read_field(text, syntax, grid);
  return grid;
}

// A few entries or marks cannot show their alphabet: in a 16x16, A may be 1, 10 or 11.
Syntax syntax_for_progress(const Record& record) {
  Syntax syntax(record.puzzle.size, {});
  const Alphabet own = record.notation.alphabet;
  if (syntax.side > 9) syntax.alphabet = own == Alphabet::numbers ? Alphabet::usual : own;
  return syntax;
}

void read_entries(std::string_view text, Record& record) {
  Record grid;
  read_field(text, syntax_for_progress(record), grid);
  if (!grid.is_puzzle() || has_pencil_marks(grid.puzzle)) {
    record.progress.problem =
        "the entries: " + (grid.is_puzzle() ? "they have pencil marks" : grid.fault());
    return;
  }
  const Digits digits = grid.puzzle.givens();
  record.progress.entries.resize(digits.size());
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    if (digits[cell] != 0) record.progress.entries[cell] = digits[cell];
  }
}

void read_marks(std::string_view text, Record& record) {
  Syntax syntax = syntax_for_progress(record);
  Record grid;
  // Each mark has a place of its own, so the usual symbols are never mistaken for others.
  const bool fits = text.size() == syntax.marks;
  if (fits && syntax.alphabet && read_symbols(text, syntax, grid))
    syntax.alphabet = Alphabet::usual;
  if (!fits) {
    record.progress.problem = "the marks: " + counted(characters_in(text), "character") + ", not " +
                              std::to_string(syntax.marks);
  } else if (const auto fault = read_symbols(text, syntax, grid)) {
    record.progress.problem = "the marks: " + fault->message;
  } else {
    record.progress.marks = std::move(grid.puzzle.candidates);
  }
}

}  // namespace

void read_field(std::string_view text, const Syntax& syntax, Record& record) {
  const Words runs = find_runs(text, syntax);
  if (const auto kind = kind_held_by(text)) {
    record.kind = *kind;
  } else if (runs.size() == 1 && runs[0].size() == text.size()) {
    if (auto fault = read_run(text, syntax, record)) record.fail(std::move(fault->message));
  } else if (is_lost_value(text)) {
    record.fail(lost_value(text).message);
  } else if (std::optional<Record> found = TextReader(text, {syntax}).read_only_record(); !found) {
    record.fail(trim(text).empty() ? "the field is empty" : why_no_run(text, syntax).message);
  } else if (!found->is_puzzle()) {
    record.fail(found->fault());
  } else {
    record.puzzle = std::move(found->puzzle);
    record.setting = std::move(found->setting);
    record.progress = std::move(found->progress);
    record.notation = found->notation;
    record.notation.layout = Layout::line;
  }
}

void read_answer(std::string_view text, Record& record) {
  record.answer = last_full_grid(text, Syntax(record.puzzle.size, {}));
  record.answer_problem.clear();
  // What is there instead says best why it is wrong.
  if (record.answer.empty()) take_answer(read_further_grid(text, record), record);
}

void take_answer(const Record& solution, Record& record) {
  record.answer = solution.is_puzzle() ? solution.puzzle.givens() : Digits();
  record.answer_problem = solution.is_puzzle() ? "" : solution.fault();
}

void add_answer(const Digits& digits, Record& record) {
  if (!record.has_answer()) record.answer = digits;
  if (record.answer_problem.empty() && record.answer != digits) {
    record.answer_problem = "the puzzle comes with two answers, which differ";
  }
}

void read_progress(Role role, std::string_view text, Record& record) {
  text = trim(text);
  if (text.empty() || !record.is_puzzle()) return;
  role == Role::entries ? read_entries(text, record) : read_marks(text, record);
}

}  // namespace nonet::read

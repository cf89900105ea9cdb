#include "read/json/records.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "read/json/puzzle.hpp"
#include "read/text/cells.hpp"
#include "read/text/field.hpp"
#include "read/text/harmless.hpp"
#include "read/text/rule_words.hpp"

namespace nonet::read {
namespace {

bool is_or_holds(const Json& tree, const Json* part) {
  const auto holds = [&](const Json& child) { return is_or_holds(child, part); };
  return &tree == part || (tree.is_structured() && std::any_of(tree.begin(), tree.end(), holds));
}

void read_json_answer(const Json& answer, Record& record) {
  if (answer.is_string()) {
    if (!string_of(answer).empty()) read_answer(string_of(answer), record);
    return;
  }
  Record solution;
  read_json_puzzle(answer, Syntax(record.puzzle.size, {}), solution);
  if (solution.is_puzzle() && solution.puzzle.size != record.puzzle.size) {
    solution.fail("it is of another size");
  }
  take_answer(solution, record);
}

}  // namespace

void JsonRecords::read(const Json& value, std::string_view json, std::uint64_t line,
                       const JsonPlace& place) {
  const std::vector<JsonRecord>& found = search_.find(value, place);
  // A value on one line that is one record is copied as it was written.
  const bool verbatim = found.size() == 1 && json.find_first_of("\r\n") == json.npos;
  for (const JsonRecord& parts : found) {
    Record record = {line};
    read_record(parts, record);
    if (is_in_member_of_solutions(parts, record)) continue;
    const Json* copied = parts.row != nullptr ? parts.row : parts.puzzle;
    took_apart_ |= place.in_list || in_pieces_ || (!verbatim && copied != &value);
    if (options_.keep_text) {
      record.text = verbatim ? std::string(json) : written(copied != nullptr ? *copied : Json());
      record.text += '\n';
    }
    scanner_.add(record, parts.in_message ? Label::answer : Label::none);
  }
}

void JsonRecords::refuse(std::uint64_t line, std::string why) {
  Record record = {.line = line, .text = "unreadable\n"};
  record.fail(std::move(why));
  scanner_.add(record);
}

void JsonRecords::begin_member() {
  in_pieces_ = true;
  member_has_records_ = member_has_solutions_ = false;
}

void JsonRecords::begin_document() {
  in_pieces_ = member_has_records_ = member_has_solutions_ = false;
  first_puzzle_.clear();
}

void JsonRecords::read_record(const JsonRecord& parts, Record& record) const {
  if (parts.puzzle != nullptr) {
    read_json_puzzle(*parts.puzzle, options_.syntax, record);
  } else {
    record.fail(options_.columns ? "this JSON value has no column " + options_.columns.puzzle
                                 : "this JSON object holds no puzzle");
  }
  if (parts.puzzle != nullptr) check_around_run(string_of(*parts.puzzle), options_, record);
  for (const Member* rule : parts.rules) {
    check_rule(rule->first, written(rule->second), options_.rules, record);
  }
  if (record.is_puzzle() && parts.answer != nullptr) read_json_answer(*parts.answer, record);
  if (record.is_puzzle() && parts.other_answer != nullptr) {
    add_answer(givens_of(*parts.other_answer, options_.syntax), record);
  }
  if (parts.entries != nullptr) read_progress(Role::entries, text_of(*parts.entries), record);
  if (parts.row != nullptr) read_columns(parts, record);
}

void JsonRecords::read_columns(const JsonRecord& parts, Record& record) const {
  const Json* source = member_of(*parts.row, Role::source);
  if (source == nullptr && parts.row->contains("id")) source = &member(*parts.row, "id");
  if (source != nullptr) record.source = text_of(*source);
  // A source is part of one line, which the other layouts rely on.
  std::ranges::replace_if(record.source, std::cref(kLineBreaks), ' ');

  const bool is_own = parts.row->contains("line") && parts.row->contains("status");
  bool lacks_answer = !options_.columns.answer.empty();
  for (std::size_t column = 0; const auto& [name, value] : members_of(*parts.row)) {
    const Role named = role_of(name, column++, options_.columns);
    lacks_answer = lacks_answer && named != Role::answer;
    if ((named == Role::entries || named == Role::marks) && !value.is_null() &&
        !is_or_holds(value, parts.puzzle)) {
      read_progress(named, text_of(value), record);
    }
    const bool is_read = is_or_holds(value, parts.puzzle) || is_or_holds(value, parts.answer) ||
                         is_or_holds(value, parts.entries);
    if (!is_read && !is_own && holds_anything(named) && named != Role::puzzle && !is_unset(value)) {
      const bool is_grid = value.is_array() && looks_like_puzzle(value, options_.syntax);
      const std::string cells = is_grid ? to_line(givens_of(value, options_.syntax)) : "";
      check_named_value(name, cells.empty() ? text_of(value) : cells, options_, record);
    }
    if (!options_.keep_fields) continue;
    const Role role = is_or_holds(value, parts.puzzle)   ? Role::puzzle
                      : is_or_holds(value, parts.answer) ? Role::answer
                                                         : Role::other;
    record.fields.push_back({name, text_of(value), role, !value.is_string()});
  }
  if (lacks_answer && record.is_puzzle()) {
    record.fail("this JSON value has no column " + options_.columns.answer);
  }
}

// A member whose first grid solves the first puzzle of the one before it holds the solutions.
bool JsonRecords::is_in_member_of_solutions(const JsonRecord& parts, const Record& record) {
  if (!in_pieces_ || !record.is_puzzle()) return false;
  const Digits digits = record.puzzle.givens();
  if (!std::exchange(member_has_records_, true)) {
    member_has_solutions_ = !parts.named && is_meant_to_solve(digits, first_puzzle_);
    if (!member_has_solutions_) first_puzzle_ = digits;
  }
  return member_has_solutions_ && is_nearly_full(digits);
}

}  // namespace nonet::read

#include "read/json/records.hpp"

#include <algorithm>
#include <functional>

#include "read/json/puzzle.hpp"
#include "read/text/pairing.hpp"
#include "read/text/rule_words.hpp"
#include "read/text/symbols.hpp"

namespace nonet::formats {
namespace {

bool contains(const JsonNode& tree, const JsonNode* node) {
  return &tree == node || std::ranges::any_of(tree.children, [&](const JsonNode& child) {
    return contains(child, node);
  });
}

std::string as_text(const JsonNode& value) {
  return value.is(JsonNode::Type::string) ? value.text : written_as_json(value);
}

}  // namespace

void JsonRecords::read(const JsonNode& value, std::string_view json, std::uint64_t line,
                       JsonPlace place) {
  const std::vector<JsonRecord>& records = search_.find(value, place);
  // A value on one line that is one record is copied as it was written.
  const bool verbatim = records.size() == 1 && json.find_first_of("\r\n") == json.npos;
  for (const JsonRecord& record : records) {
    draft_.restart(line);
    read_record(record);
    if (is_in_member_of_solutions(record)) continue;
    const JsonNode* copied = record.row != nullptr ? record.row : record.puzzle;
    took_apart_ |= place.in_list || in_pieces_ || (!verbatim && copied != &value);
    if (options_.keep_text) {
      draft_.text =
          verbatim ? std::string(json) : written_as_json(copied != nullptr ? *copied : JsonNode());
      draft_.text += '\n';
    }
    sink_(draft_);
  }
}

void JsonRecords::refuse(std::uint64_t line, std::string why) {
  draft_.restart(line);
  draft_.fail(std::move(why));
  if (options_.keep_text) draft_.text = "unreadable\n";
  sink_(draft_);
}

void JsonRecords::begin_member() {
  in_pieces_ = true;
  member_has_records_ = member_has_solutions_ = false;
}

void JsonRecords::begin_document() {
  in_pieces_ = member_has_records_ = member_has_solutions_ = false;
  first_puzzle_.reset();
}

void JsonRecords::read_record(const JsonRecord& record) {
  if (record.rule != nullptr) {
    draft_.fail(text::about_rule(record.rule->name, written_as_json(*record.rule)));
  } else if (record.puzzle != nullptr) {
    read_json_puzzle(*record.puzzle, draft_);
  } else {
    draft_.fail(options_.columns ? "this JSON value has no column " + options_.columns.puzzle
                                 : "this JSON object holds no puzzle");
  }
  if (record.in_message) draft_.label = text::Label::answer;
  const bool has_answer = record.answer != nullptr && !(record.answer->is(JsonNode::Type::string) &&
                                                        record.answer->text.empty());
  if (draft_.kind == text::Kind::puzzle && has_answer) {
    text::Draft solution;
    read_json_puzzle(*record.answer, solution);
    draft_.take_answer(solution);
  }
  if (record.row != nullptr) read_columns(record);
}

void JsonRecords::read_columns(const JsonRecord& record) {
  using text::Role;
  const auto& members = record.row->children;
  const auto id = std::ranges::find(members, "id", &JsonNode::name);
  const JsonNode* source = member_of(*record.row, Role::source);
  if (source == nullptr && id != members.end()) source = &*id;
  if (source != nullptr) draft_.source = as_text(*source);
  // A source is part of one line, which the other layouts rely on.
  std::ranges::replace_if(draft_.source, std::cref(text::kLineBreaks), ' ');

  bool lacks_answer = !options_.columns.answer.empty();
  for (std::size_t column = 0; const JsonNode& member : members) {
    lacks_answer =
        lacks_answer && text::role_of(member.name, column++, options_.columns) != Role::answer;
    if (!options_.keep_fields) continue;
    const Role role = contains(member, record.puzzle)   ? Role::puzzle
                      : contains(member, record.answer) ? Role::answer
                                                        : Role::other;
    draft_.fields.push_back(
        {member.name, as_text(member), role, !member.is(JsonNode::Type::string)});
  }
  if (lacks_answer && draft_.kind == text::Kind::puzzle) {
    draft_.fail("this JSON value has no column " + options_.columns.answer);
  }
}

// A member whose first grid solves the first puzzle of the one before it holds the solutions.
bool JsonRecords::is_in_member_of_solutions(const JsonRecord& record) {
  if (!in_pieces_ || draft_.kind != text::Kind::puzzle) return false;
  if (!std::exchange(member_has_records_, true)) {
    member_has_solutions_ =
        !record.named && first_puzzle_ && text::is_meant_to_solve(draft_.grid, *first_puzzle_);
    if (!member_has_solutions_) first_puzzle_ = draft_.grid;
  }
  return member_has_solutions_ && text::is_nearly_full(draft_.grid);
}

}  // namespace nonet::formats

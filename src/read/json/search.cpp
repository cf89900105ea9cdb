#include "read/json/search.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "read/json/puzzle.hpp"
#include "read/json/rules.hpp"
#include "read/text/pairing.hpp"
#include "read/text/symbols.hpp"

namespace nonet::formats {
namespace {

using text::Role;

bool is_message(const JsonNode& value) {
  return std::ranges::any_of(value.children, [](const JsonNode& member) {
    return (member.name == "role" || member.name == "from") && member.is(JsonNode::Type::string);
  });
}

// Such as ["id", "puzzle"]: pandas's `columns`, or the first row of a sheet.
bool is_header(const JsonNode& array, const text::ColumnChoice& choice) {
  const auto is_name = [](const JsonNode& name) {
    return name.is(JsonNode::Type::string) && !looks_like_puzzle(name);
  };
  const auto names_puzzle = [&](const JsonNode& name) {
    return text::role_of(name.text) == Role::puzzle || (choice && name.text == choice.puzzle);
  };
  return std::ranges::any_of(array.children, names_puzzle) &&
         std::ranges::all_of(array.children, is_name);
}

// The roles in an array such as [7, PUZZLE, SOLUTION], or none if it is a list of puzzles. One that
// stands in no list is taken for a row only if it is a puzzle and that puzzle's solution.
std::vector<Role> roles_in_tuple(const JsonNode& array, bool in_list) {
  const auto& items = array.children;
  std::vector<std::pair<Grid, std::size_t>> grids;
  for (std::size_t i = 0; i < items.size(); ++i) {
    constexpr std::size_t kMostGrids = 3;  // A puzzle, its solution and a prediction.
    if (!is_single(items[i]) || (!in_list && items.size() != 2)) return {};
    if (looks_like_puzzle(items[i])) grids.emplace_back(givens_of(items[i]), i);
    if (grids.size() > kMostGrids) return {};
  }
  if (grids.empty() || items.size() < 2) return {};
  const auto emptiest =
      std::ranges::min_element(grids, {}, [](auto& grid) { return grid.first.givens(); });
  std::rotate(grids.begin(), emptiest, emptiest + 1);
  const Grid& puzzle = grids[0].first;
  const auto is_solution = [&](const auto& other) {
    return text::is_meant_to_solve(other.first, puzzle) ||
           (in_list && text::is_nearly_full(other.first) && !text::is_nearly_full(puzzle));
  };
  if (puzzle.givens() == kCells || (!in_list && grids.size() < 2)) return {};
  if (!std::all_of(grids.begin() + 1, grids.end(), is_solution)) return {};
  std::vector<Role> roles(items.size(), Role::other);
  roles[grids[0].second] = Role::puzzle;
  if (grids.size() > 1) roles[grids[1].second] = Role::answer;
  return roles;
}

// Whether most of these are solutions of the puzzles in the same places, and the rest could be.
bool are_solutions(std::span<const JsonRecord> answers, std::span<const JsonRecord> puzzles) {
  std::size_t solved = 0;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].named || answers[i].puzzle == nullptr || puzzles[i].puzzle == nullptr)
      return false;
    const Grid answer = givens_of(*answers[i].puzzle);
    if (!text::is_nearly_full(answer)) return false;
    solved += text::is_meant_to_solve(answer, givens_of(*puzzles[i].puzzle)) ? 1 : 0;
  }
  return 2 * solved >= answers.size();
}

}  // namespace

const JsonNode* member_of(const JsonNode& object, Role role, const text::ColumnChoice& choice) {
  for (std::size_t column = 0; const JsonNode& member : object.children) {
    if (text::role_of(member.name, column++, choice) == role && !member.is(JsonNode::Type::null))
      return &member;
  }
  return nullptr;
}

const std::vector<JsonRecord>& JsonSearch::find(const JsonNode& value, JsonPlace place) {
  records_.clear();
  made_rows_.clear();
  walk(value, place);
  return records_;
}

bool JsonSearch::is_row(const JsonNode& array, bool in_list) const {
  return is_header(array, options_.columns) || !names_in(array, in_list).empty();
}

std::vector<std::string> JsonSearch::names_in(const JsonNode& array, bool in_list) const {
  if (in_list && array.children.size() == header_.size() && !looks_like_puzzle(array))
    return header_;
  std::vector<std::string> names;
  for (const Role role : roles_in_tuple(array, in_list))
    names.push_back(text::name_for(role, names.size()));
  return names;
}

void JsonSearch::walk(const JsonNode& value, JsonPlace place) {
  if (value.is(JsonNode::Type::object)) return walk_object(value, place);
  if (value.is(JsonNode::Type::array) && !looks_like_puzzle(value)) return walk_array(value, place);
  const bool wanted = place.named || !options_.columns;
  if (place.due || (wanted && looks_like_puzzle(value))) {
    records_.push_back(
        {.puzzle = wanted ? &value : nullptr, .rule = place.rule, .named = place.named});
  }
}

void JsonSearch::walk_array(const JsonNode& array, JsonPlace place) {
  if (is_header(array, options_.columns)) {
    header_.clear();
    for (const JsonNode& name : array.children) header_.push_back(name.text);
  } else if (const auto names = names_in(array, place.in_list); !names.empty()) {
    JsonNode& row = made_rows_.emplace_back(array);
    row.type = JsonNode::Type::object;
    for (std::size_t i = 0; i < names.size(); ++i) row.children[i].name = names[i];
    walk_object(row, {.due = true, .rule = place.rule});
  } else if (place.due && is_single(array)) {
    records_.push_back({.puzzle = &array, .rule = place.rule, .named = place.named});
  } else {
    place.due = place.due || holds_puzzle(array);
    place.in_list = true;
    const std::size_t first = records_.size();
    for (const JsonNode& element : array.children) {
      const std::size_t middle = records_.size();
      walk(element, place);
      if (is_message(element)) join_solutions(first, middle);
    }
  }
}

void JsonSearch::walk_object(const JsonNode& object, JsonPlace place) {
  const std::size_t first = records_.size();
  if (place.rule == nullptr) place.rule = find_rule(object, /*deep=*/false);
  if (take_named(object, place) || take_columns(object, place)) return;
  walk_members(object, place);

  const auto is_named = [&](const JsonNode& member) {
    return role_in(object, member) == Role::puzzle;
  };
  const auto found = std::ranges::find_if(object.children, is_named);
  const JsonNode* named = found != object.children.end() ? &*found : nullptr;
  const JsonNode* answer = member_of(object, Role::answer, options_.columns);
  const bool one_unnamed =
      records_.size() == first + 1 && !records_.back().named && records_.back().puzzle != nullptr;
  if (named != nullptr && is_single(*named) &&
      ((records_.size() == first && !named->is(JsonNode::Type::null)) ||
       (one_unnamed && givens_of(*records_.back().puzzle).givens() == kCells))) {
    records_.resize(first);  // A solution must not pass for the puzzle that is spoilt.
    records_.push_back({named, answer, &object, place.rule, /*named=*/true});
  } else if (one_unnamed) {
    JsonRecord& record = records_.back();
    const auto is_part = [&](const JsonNode& member) {
      return &member == record.puzzle || &member == record.answer;
    };
    if (record.answer == nullptr && answer != nullptr && is_single(*answer)) record.answer = answer;
    if (record.in_message || std::ranges::any_of(object.children, is_part)) record.row = &object;
    if (record.rule == nullptr) record.rule = find_rule(object, /*deep=*/true);
    record.in_message |= is_message(object);
  } else if (records_.size() == first && place.due && !(place.in_list && is_message(object))) {
    records_.push_back({.row = &object, .rule = place.rule});
  }
}

bool JsonSearch::take_named(const JsonNode& object, JsonPlace place) {
  const text::ColumnChoice& choice = options_.columns;
  const JsonNode* status = member_of(object, Role::status, choice);
  if (status != nullptr &&
      text::kind_of_row(status->string(), member_of(object, Role::puzzle) != nullptr)) {
    records_.push_back({.puzzle = status, .row = &object, .named = true});
    return true;
  }
  std::vector<const JsonNode*> puzzles;
  for (const JsonNode& member : object.children) {
    const Role role = role_in(object, member);
    if (role == Role::puzzle && looks_like_puzzle(member)) puzzles.push_back(&member);
    if (role == Role::result && status != nullptr && looks_like_puzzle(member)) {
      puzzles = {&member};
      break;
    }
  }
  if (puzzles.empty()) return false;
  // Of several grids, one may be a game in progress. Those at odds with the puzzle are others.
  const auto givens = [](const JsonNode* grid) { return givens_of(*grid).givens(); };
  const JsonNode* puzzle = puzzles.size() == 1 ? puzzles[0] : std::ranges::min(puzzles, {}, givens);
  const JsonNode* rule = place.rule != nullptr ? place.rule : find_rule(object, /*deep=*/true);
  for (const JsonNode* other : puzzles) {
    if (other == puzzle) {
      records_.push_back(
          {puzzle, member_of(object, Role::answer, choice), &object, rule, /*named=*/true});
    } else if (!text::are_compatible(givens_of(*other), givens_of(*puzzle))) {
      records_.push_back({.puzzle = other, .rule = rule, .named = true});
    }
  }
  for (const JsonNode& member : object.children) {
    if (!is_single(member) && role_in(object, member) == Role::puzzle)
      walk(member, {.named = true, .rule = place.rule});
  }
  return true;
}

// A table that is stored by columns, as pandas does by default: {"puzzle": [...], "solution":
// [...]}.
bool JsonSearch::take_columns(const JsonNode& object, JsonPlace place) {
  const JsonNode* puzzles = member_of(object, Role::puzzle, options_.columns);
  if (puzzles == nullptr || puzzles->children.empty() || is_single(*puzzles)) return false;
  const std::size_t size = puzzles->children.size();
  const auto is_column = [&](const JsonNode& member) { return member.children.size() == size; };
  const JsonNode* answers = member_of(object, Role::answer, options_.columns);
  if (answers == nullptr ? !options_.keep_fields : !is_column(*answers)) return false;
  if (!std::ranges::all_of(puzzles->children, is_single) ||
      !looks_like_puzzle(puzzles->children[0]))
    return false;
  if (!std::ranges::all_of(object.children, is_column) && puzzles->is(JsonNode::Type::object))
    return false;
  for (std::size_t i = 0; i < size; ++i) {
    JsonNode& row = made_rows_.emplace_back(JsonNode{JsonNode::Type::object});
    for (const JsonNode& column : object.children) {
      if (is_column(column)) row.children.emplace_back(column.children[i]).name = column.name;
    }
    walk_object(row, {.due = true, .rule = place.rule});
  }
  return true;
}

void JsonSearch::walk_members(const JsonNode& object, JsonPlace place) {
  const std::size_t first = records_.size();
  for (const JsonNode& member : object.children) {
    const Role role = role_in(object, member);
    if (role == Role::answer) continue;
    const std::size_t middle = records_.size();
    const bool in_chosen_column = place.named && options_.columns && !place.in_list;
    walk(member, {.named = role == Role::puzzle || in_chosen_column, .rule = place.rule});
    join_solutions(first, middle);
  }
}

// The records from `middle` on may be the solutions of as many before them, or the other way round.
void JsonSearch::join_solutions(std::size_t first, std::size_t middle) {
  const std::size_t count = records_.size() - middle;
  if (count == 0 || count > middle - first) return;
  const std::span<JsonRecord> puzzles = std::span(records_).subspan(middle - count, count);
  const std::span<JsonRecord> answers = std::span(records_).subspan(middle);
  if (!are_solutions(answers, puzzles)) {
    if (!are_solutions(puzzles, answers)) return;
    std::ranges::swap_ranges(puzzles, answers);
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (puzzles[i].answer == nullptr) puzzles[i].answer = answers[i].puzzle;
  }
  records_.resize(middle);
}

bool JsonSearch::holds_puzzle(const JsonNode& value) const {
  return std::ranges::any_of(value.children, [&](const JsonNode& child) {
    const Role role = value.is(JsonNode::Type::object) ? role_in(value, child) : Role::other;
    if (role == Role::answer) return false;
    return looks_like_puzzle(child) ? role == Role::puzzle || !options_.columns
                                    : holds_puzzle(child);
  });
}

Role JsonSearch::role_in(const JsonNode& object, const JsonNode& member) const {
  return text::role_of(member.name, &member - object.children.data(), options_.columns);
}

}  // namespace nonet::formats

#include "read/json/search.hpp"

#include <algorithm>
#include <array>

#include "read/json/puzzle.hpp"
#include "read/json/rules.hpp"
#include "read/text/cells.hpp"
#include "read/text/harmless.hpp"
#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

bool is_message(const Json& value) {
  return member(value, "role").is_string() || member(value, "from").is_string();
}

// Such as "currentBoard" and "user_grid".
bool names_game(std::string_view name) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(std::array{"current", "state", "progress", "user", "player"},
                             [&](const char* word) { return contains(lower, word); });
}

bool is_full(const Digits& digits) { return !digits.empty() && filled_in(digits) == digits.size(); }

// pandas stores a column as an array, or as an object with a member for each row.
std::size_t length_of(const Json& column) { return column.is_structured() ? column.size() : 0; }
const Json& item_of(const Json& column, std::size_t i) {
  return column.is_array() ? column[i] : members_of(column)[i].second;
}

void add_member(Json& object, const std::string& name, const Json& value) {
  object.get_ref<Json::object_t&>().emplace_back(name, value);
}

}  // namespace

const Json* member_of(const Json& object, Role role, const ColumnChoice& choice) {
  for (std::size_t column = 0; const auto& [name, value] : members_of(object)) {
    if (role_of(name, column++, choice) == role && !value.is_null()) return &value;
  }
  return nullptr;
}

const std::vector<JsonRecord>& JsonSearch::find(const Json& value, const JsonPlace& place) {
  records_.clear();
  made_rows_.clear();
  walk(value, place);
  return records_;
}

bool JsonSearch::is_row(const Json& array, bool in_list) const {
  return is_header(array) || !names_in(array, in_list).empty();
}

// Such as ["id", "puzzle"]: pandas's `columns`, or the first row of a sheet.
bool JsonSearch::is_header(const Json& array) const {
  const auto is_name = [&](const Json& name) {
    return name.is_string() && !looks_like_puzzle(name, syntax_);
  };
  const auto names_puzzle = [&](const Json& name) {
    return role_of(string_of(name)) == Role::puzzle ||
           (options_.columns && string_of(name) == options_.columns.puzzle);
  };
  return std::ranges::any_of(elements_of(array), names_puzzle) &&
         std::ranges::all_of(elements_of(array), is_name);
}

// The roles in an array such as [7, PUZZLE, SOLUTION], or none if it is a list of puzzles. One that
// stands in no list is taken for a row only if it is a puzzle and that puzzle's solution.
std::vector<Role> JsonSearch::roles_in_tuple(const Json& array, bool in_list) const {
  constexpr std::size_t kMostGrids = 3;  // A puzzle, its solution and a prediction.
  const auto items = elements_of(array);
  if (items.size() < 2 || (!in_list && items.size() != 2)) return {};
  std::vector<std::pair<Digits, std::size_t>> grids;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!is_single(items[i], syntax_)) return {};
    if (looks_like_puzzle(items[i], syntax_)) grids.emplace_back(givens_of(items[i], syntax_), i);
    if (grids.size() > kMostGrids) return {};
  }
  if (grids.empty() || (!in_list && grids.size() < 2)) return {};
  const auto emptiest =
      std::ranges::min_element(grids, {}, [](auto& grid) { return filled_in(grid.first); });
  std::rotate(grids.begin(), emptiest, emptiest + 1);
  const Digits puzzle = grids[0].first;
  const auto is_solution = [&](const auto& other) {
    return is_meant_to_solve(other.first, puzzle) ||
           (in_list && is_nearly_full(other.first) && !is_nearly_full(puzzle));
  };
  if (const std::size_t place = grids[0].second; is_full(puzzle) && in_list && place > 0) {
    const Json& lost = items[place - 1];
    if (is_unset(lost) || is_lost_value(string_of(lost)))
      grids.emplace(grids.begin(), Digits(), place - 1);
  }
  const bool has_no_puzzle = grids[0].first != puzzle;
  if (!has_no_puzzle &&
      (is_full(puzzle) || !std::all_of(grids.begin() + 1, grids.end(), is_solution)))
    return {};
  std::vector<Role> roles(items.size(), Role::other);
  roles[grids[0].second] = Role::puzzle;
  if (grids.size() > 1) roles[grids[1].second] = Role::answer;
  return roles;
}

std::vector<std::string> JsonSearch::names_in(const Json& array, bool in_list) const {
  if (in_list && array.size() == header_.size() && !looks_like_puzzle(array, syntax_))
    return header_;
  std::vector<std::string> names;
  for (const Role role : roles_in_tuple(array, in_list))
    names.push_back(name_for(role, names.size()));
  return names;
}

void JsonSearch::walk(const Json& value, const JsonPlace& place) {
  const bool is_puzzle = looks_like_puzzle(value, syntax_);
  if (value.is_object() && !is_puzzle) return walk_object(value, place);
  if (value.is_array() && !is_puzzle) return walk_array(value, place);
  const bool wanted = place.named || !options_.columns;
  if (place.due || (wanted && is_puzzle)) {
    records_.push_back(
        {.puzzle = wanted ? &value : nullptr, .rules = place.rules, .named = place.named});
  }
}

void JsonSearch::walk_array(const Json& array, JsonPlace place) {
  if (is_header(array)) {
    header_.clear();
    for (const Json& name : array) header_.emplace_back(string_of(name));
  } else if (const auto names = names_in(array, place.in_list); !names.empty()) {
    Json& row = made_rows_.emplace_back(Json::object());
    for (std::size_t i = 0; i < names.size(); ++i) add_member(row, names[i], array[i]);
    walk_object(row, {.due = true, .rules = place.rules});
  } else if (place.due && is_single(array, syntax_)) {
    records_.push_back({.puzzle = &array, .rules = place.rules, .named = place.named});
  } else {
    place.due = place.due || holds_puzzle(array);
    place.in_list = true;
    const std::size_t first = records_.size();
    for (const Json& element : array) {
      const std::size_t middle = records_.size();
      walk(element, place);
      if (is_message(element)) join_solutions(first, middle);
    }
  }
}

void JsonSearch::walk_object(const Json& object, const JsonPlace& outer) {
  JsonPlace place = outer;
  const std::size_t first = records_.size();
  find_rules(object, /*deep=*/false, place.rules);
  if (take_named(object, place)) return;
  const std::size_t inherited = outer.rules.size();
  if (take_columns(object, place, inherited)) return;
  const std::size_t games = games_joined_;
  walk_members(object, place);

  const auto members = members_of(object);
  const auto found = std::ranges::find_if(
      members, [&](const Member& part) { return role_in(object, part) == Role::puzzle; });
  const Json* named = found != members.end() ? &found->second : nullptr;
  const Json* answer = member_of(object, Role::answer, options_.columns);
  const bool one_unnamed =
      records_.size() == first + 1 && !records_.back().named && records_.back().puzzle != nullptr;
  if (named != nullptr && is_single(*named, syntax_) &&
      ((records_.size() == first && !named->is_null()) ||
       (one_unnamed && is_full(givens_of(*records_.back().puzzle, syntax_))))) {
    records_.resize(first);  // A solution must not pass for the puzzle that is spoilt.
    records_.push_back({named, answer, &object, place.rules, /*named=*/true});
  } else if (one_unnamed) {
    JsonRecord& record = records_.back();
    const auto is_part = [&](const Member& part) {
      return &part.second == record.puzzle || &part.second == record.answer;
    };
    if (record.answer == nullptr && answer != nullptr && is_single(*answer, syntax_))
      record.answer = answer;
    if (record.in_message || std::ranges::any_of(members, is_part)) record.row = &object;
    find_rules(object, /*deep=*/true, record.rules);
    record.in_message |= is_message(object);
  } else if (records_.size() == first && games == games_joined_ && place.due &&
             !(place.in_list && is_message(object))) {
    records_.push_back({.row = &object, .rules = place.rules});
  }
}

bool JsonSearch::take_named(const Json& object, const JsonPlace& place) {
  const Json* status = member_of(object, Role::status, options_.columns);
  if (status != nullptr &&
      kind_of_row(string_of(*status), member_of(object, Role::puzzle) != nullptr)) {
    records_.push_back({.puzzle = status, .row = &object, .named = true});
    return true;
  }
  // A kept row's solution is that of its own puzzle, and not of what nonet made of that.
  const bool has_result =
      status != nullptr && (object.contains("line") || member_of(object, Role::answer) == nullptr);
  std::vector<const Json*> puzzles;
  for (const Member& part : members_of(object)) {
    const Role role = role_in(object, part);
    const bool made = role == Role::result && has_result;
    if ((role != Role::puzzle && !made) || !looks_like_puzzle(part.second, syntax_)) continue;
    if (made) puzzles.clear();
    puzzles.push_back(&part.second);
    if (made) break;
  }
  if (puzzles.empty()) return false;

  // Of several grids, one may be a game in progress. Those at odds with the puzzle are others.
  const auto givens = [&](const Json* grid) { return givens_of(*grid, syntax_); };
  const auto filled = [&](const Json* grid) { return filled_in(givens(grid)); };
  const Json* puzzle = puzzles.size() == 1 ? puzzles[0] : std::ranges::min(puzzles, {}, filled);
  std::vector<const Member*> rules = place.rules;
  find_rules(object, /*deep=*/true, rules);
  for (const Json* other : puzzles) {
    if (other == puzzle) {
      const Json* answer = member_of(object, Role::answer, options_.columns);
      records_.push_back({puzzle, answer, &object, rules, /*named=*/true});
    } else if (!are_compatible(givens(other), givens(puzzle))) {
      records_.push_back({.puzzle = other, .rules = rules, .named = true});
    }
  }
  for (const Member& part : members_of(object)) {
    if (role_in(object, part) == Role::puzzle && !is_single(part.second, syntax_))
      walk(part.second, {.named = true, .rules = place.rules});
  }
  return true;
}

// A table that is stored by columns, as pandas does by default:
// {"puzzle": [...], "solution": [...]}.
bool JsonSearch::take_columns(const Json& object, const JsonPlace& place, std::size_t inherited) {
  const Json* puzzles = member_of(object, Role::puzzle, options_.columns);
  if (puzzles == nullptr || length_of(*puzzles) == 0 || is_single(*puzzles, syntax_)) return false;
  const std::size_t size = puzzles->size();
  const Json* answers = member_of(object, Role::answer, options_.columns);
  if (answers == nullptr ? !options_.keep_fields : length_of(*answers) != size) return false;
  const auto is_one = [&](const Json& item) { return is_single(item, syntax_); };
  if (!std::all_of(puzzles->begin(), puzzles->end(), is_one) ||
      !looks_like_puzzle(item_of(*puzzles, 0), syntax_)) {
    return false;
  }
  const auto is_column = [&](const Member& part) { return length_of(part.second) == size; };
  if (puzzles->is_object() && !std::ranges::all_of(members_of(object), is_column)) return false;
  // Each row has its own value of a rule that is a column.
  JsonPlace of_rows = {.due = true, .rules = place.rules};
  of_rows.rules.erase(
      std::remove_if(of_rows.rules.begin() + static_cast<int>(inherited), of_rows.rules.end(),
                     [&](const Member* rule) { return is_column(*rule); }),
      of_rows.rules.end());
  for (std::size_t i = 0; i < size; ++i) {
    Json& row = made_rows_.emplace_back(Json::object());
    for (const Member& column : members_of(object)) {
      if (is_column(column)) add_member(row, column.first, item_of(column.second, i));
    }
    walk_object(row, of_rows);
  }
  return true;
}

void JsonSearch::walk_members(const Json& object, const JsonPlace& place) {
  const std::size_t first = records_.size();
  for (const Member& part : members_of(object)) {
    const Role role = role_in(object, part);
    if (role == Role::answer) continue;
    const std::size_t middle = records_.size();
    const bool in_chosen_column = place.named && options_.columns && !place.in_list;
    walk(part.second, {.named = role == Role::puzzle || in_chosen_column, .rules = place.rules});
    if (records_.size() == middle + 1 && records_.back().puzzle == &part.second &&
        names_game(part.first)) {
      join_game();
    }
    if (records_.size() > middle) join_solutions(first, middle);
    if (records_.size() == first + 2 && middle == first + 1 &&
        label_of(part.first) == Label::answer)
      join_attempt();
  }
  if (records_.size() < first + 2 || options_.columns) return;
  // These members are no fields of any one record.
  for (const auto& [name, value] : members_of(object)) {
    const std::string_view text = string_of(value);
    const bool is_code = doubt_about(text, Place::beside_puzzle).level == Doubt::Level::code;
    if (is_code && !looks_like_puzzle(value, syntax_)) records_.push_back({.puzzle = &value});
  }
}

// The last record is named as an answer, so it is one even if it is all wrong.
void JsonSearch::join_attempt() {
  const Json* const attempt = records_.back().puzzle;
  JsonRecord& earlier = records_[records_.size() - 2];
  if (attempt == nullptr || earlier.puzzle == nullptr || earlier.answer != nullptr) return;
  if (!is_nearly_full(givens_of(*attempt, syntax_))) return;
  earlier.answer = attempt;
  records_.pop_back();
}

// The last record is a game in progress, and so belongs to an earlier puzzle if it has its givens.
void JsonSearch::join_game() {
  constexpr std::size_t kFarthest = 256;
  const Json* const game = records_.back().puzzle;
  const Digits digits = givens_of(*game, syntax_);
  const auto kept = [](int given, int digit) { return given == 0 || given == digit; };
  for (std::size_t back = 2; back <= std::min(records_.size(), kFarthest) && !digits.empty();
       ++back) {
    JsonRecord& earlier = records_[records_.size() - back];
    if (earlier.puzzle == nullptr || earlier.entries != nullptr) continue;
    if (!std::ranges::equal(givens_of(*earlier.puzzle, syntax_), digits, kept)) continue;
    earlier.entries = game;
    ++games_joined_;
    return records_.pop_back();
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
    (puzzles[i].answer == nullptr ? puzzles[i].answer : puzzles[i].other_answer) =
        answers[i].puzzle;
  }
  records_.resize(middle);
}

// Whether most of these are solutions of the puzzles in the same places, and the rest could be.
bool JsonSearch::are_solutions(std::span<const JsonRecord> answers,
                               std::span<const JsonRecord> puzzles) const {
  std::size_t solved = 0;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    if (answers[i].named || answers[i].puzzle == nullptr || puzzles[i].puzzle == nullptr)
      return false;
    const Digits answer = givens_of(*answers[i].puzzle, syntax_);
    if (!is_nearly_full(answer)) return false;
    solved += is_meant_to_solve(answer, givens_of(*puzzles[i].puzzle, syntax_)) ? 1 : 0;
  }
  return 2 * solved >= answers.size();
}

bool JsonSearch::holds_puzzle(const Json& value) const {
  const auto holds = [&](const Json& part, Role role) {
    if (role == Role::answer) return false;
    return looks_like_puzzle(part, syntax_) ? role == Role::puzzle || !options_.columns
                                            : holds_puzzle(part);
  };
  return std::ranges::any_of(elements_of(value),
                             [&](const Json& part) { return holds(part, Role::other); }) ||
         std::ranges::any_of(members_of(value), [&](const Member& part) {
           return holds(part.second, role_in(value, part));
         });
}

Role JsonSearch::role_in(const Json& object, const Member& member) const {
  return role_of(member.first, &member - members_of(object).data(), options_.columns);
}

}  // namespace nonet::read

#include "read/text/columns.hpp"

#include <algorithm>
#include <initializer_list>

#include "read/text/syntax.hpp"

namespace nonet::read {
namespace {

Role usual_role(std::string_view word) {
  if (is_among(word, {"puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem",
                      "sudoku", "board", "grid"})) {
    return Role::puzzle;
  }
  if (is_among(word, {"solution", "solutions", "answer", "answers", "solved"})) return Role::answer;
  if (word == "result") return Role::result;
  if (word == "entries") return Role::entries;
  if (word == "marks") return Role::marks;
  if (word == "status") return Role::status;
  if (word == "source") return Role::source;
  return Role::other;
}

}  // namespace

std::optional<ColumnChoice> ColumnChoice::parse(std::string_view text) {
  const Words names = fields_of(text, ',');
  const auto is_no_column = [](std::string_view name) { return trim(name).empty() || name == "0"; };
  if (names.size() > 2 || std::ranges::any_of(names, is_no_column)) return std::nullopt;
  ColumnChoice choice = {unquoted(trim(names[0])),
                         names.size() > 1 ? unquoted(trim(names[1])) : ""};
  return choice && choice.puzzle != choice.answer ? std::optional(choice) : std::nullopt;
}

bool ColumnChoice::by_number() const {
  return is_number(puzzle) && (answer.empty() || is_number(answer));
}

Role role_of(std::string_view name, std::size_t column, const ColumnChoice& choice) {
  static constexpr CharSet kPadding(" \t\"'");
  const std::string word = lower_case(trim(name, kPadding));
  const Role usual = usual_role(word);
  if (!choice) return usual;
  const auto is = [&](const std::string& chosen) {
    return !chosen.empty() &&
           lower_case(chosen) == (is_number(chosen) ? std::to_string(column + 1) : word);
  };
  if (is(choice.puzzle)) return Role::puzzle;
  if (is(choice.answer)) return Role::answer;
  const bool replaced = usual == Role::puzzle || usual == Role::result || usual == Role::status ||
                        (usual == Role::answer && !choice.answer.empty());
  return replaced ? Role::other : usual;
}

std::string name_for(Role role, std::size_t column) {
  if (role == Role::puzzle) return "puzzle";
  return role == Role::answer ? "solution" : "column_" + std::to_string(column + 1);
}

}  // namespace nonet::read

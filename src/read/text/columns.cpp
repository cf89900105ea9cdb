#include "read/text/columns.hpp"

#include <algorithm>
#include <initializer_list>

#include "read/text/symbols.hpp"

namespace nonet::text {
namespace {

Role usual_role(std::string_view word) {
  const auto among = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
  };
  if (among({"puzzle", "puzzles", "quiz", "quizzes", "question", "questions", "problem", "sudoku",
             "board", "grid"})) {
    return Role::puzzle;
  }
  if (among({"solution", "solutions", "answer", "answers", "solved"})) return Role::answer;
  if (word == "result") return Role::result;
  if (word == "status") return Role::status;
  if (word == "source") return Role::source;
  return Role::other;
}

}  // namespace

std::optional<ColumnChoice> ColumnChoice::parse(std::string_view text) {
  Words names;
  split_fields(text, ',', names);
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
  return usual == Role::source || (usual == Role::answer && choice.answer.empty()) ? usual
                                                                                   : Role::other;
}

std::string name_for(Role role, std::size_t column) {
  if (role == Role::puzzle) return "puzzle";
  return role == Role::answer ? "solution" : "column_" + std::to_string(column + 1);
}

}  // namespace nonet::text

#include "read/text/titles.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "read/text/columns.hpp"
#include "read/text/runs.hpp"

namespace nonet::read {
namespace {

// Whether a line's first word, which starts with a comment's sign, is a field all the same.
bool sign_is_in_field(std::string_view line, bool in_table, const Syntax& syntax) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t,;|"));
  const std::string_view rest = line.substr(word.size());
  if (word.size() >= syntax.cells && line[0] != '/')
    return word.size() == syntax.cells && find_damaged_run(word, syntax);
  if (line[0] == '/' && could_hold_run(word, syntax)) return false;
  if (is_blank_in(line, line[0], syntax)) return true;
  if (in_table && word.size() > 1 && rest.find_first_of(",;\t") != rest.npos &&
      could_hold_run(rest, syntax))
    return true;
  if (line[0] == '%') return false;
  if (is_lost_value(word)) return true;
  if (word == "#" || word == "//") return rest.starts_with(',') || rest.starts_with(';');
  if (rest.empty()) return false;
  if (std::ranges::any_of(word, is_digit) && could_hold_run(rest, syntax)) return true;
  const bool separated = rest[0] != ' ' && !rest.substr(1).starts_with(' ');
  return separated && (in_table || could_hold_run(rest, syntax) || syntax.has_prose(rest));
}

bool is_year(std::string_view number) {
  return number.size() == 4 && (number.starts_with("19") || number.starts_with("20"));
}

bool is_day_or_month(std::string_view number) {
  return number.size() == 1 ? number != "0" : number.size() == 2 && number > "00" && number <= "31";
}

}  // namespace

std::optional<Kind> kind_held_by(std::string_view words) {
  for (const Kind kind : {Kind::unreadable, Kind::no_solution, Kind::gave_up, Kind::multiple}) {
    if (words == placeholder(kind)) return kind;
  }
  return std::nullopt;
}

std::optional<Kind> kind_of_row(std::string_view status, bool has_puzzle) {
  const auto kind = kind_held_by(status);
  return kind == Kind::multiple && has_puzzle ? std::nullopt : kind;
}

Fault lost_value(std::string_view field) {
  return {"the cells are lost: " + std::string(field) + " stands in their place"};
}

bool is_lost_value(std::string_view field) {
  if (field == "#N/A" || field == "#NV" || field.starts_with("Err:5")) return true;
  if (is_among(field, {"NaN", "nan", "null", "NULL", "None", "N/A", "<NA>", "undefined", "ERROR",
                       "error", "timeout"}))
    return true;
  return field.size() > 3 && field[0] == '#' && (field.back() == '!' || field.back() == '?') &&
         std::ranges::count_if(field, is_letter) >= 3 && field.find(' ') == field.npos &&
         std::ranges::none_of(field, is_small_letter);
}

bool is_blank_in(std::string_view line, char sign, const Syntax& syntax) {
  const auto is_cell = [&](char c) { return c == sign || syntax.is_given(c); };
  const std::size_t cells = std::ranges::count_if(line, is_cell);
  return (cells == syntax.side || cells == syntax.cells) && std::ranges::any_of(line, is_digit) &&
         std::ranges::all_of(line, [&](char c) { return is_cell(c) || kCellSeparators(c); });
}

bool is_comment(std::string_view line, bool in_table, const Syntax& syntax) {
  line = trim(line);
  if (line.starts_with("<!--")) return true;
  return (line.starts_with('#') || line.starts_with('%') || line.starts_with("//")) &&
         !sign_is_in_field(line, in_table, syntax);
}

bool is_border(std::string_view line, const Syntax& syntax) {
  const auto has = [&](std::string_view text) { return line.find(text) != line.npos; };
  if (line.starts_with("\\hline") || line.starts_with("\\cline")) return !has("&");
  const bool has_given = std::ranges::any_of(line, [&](char c) { return syntax.is_given(c); });
  if (std::ranges::any_of(line, is_digit) || (has_given && !syntax.has_prose(line))) return false;
  // Far more underscores between bars than a row has blanks, and far fewer than a puzzle.
  if (line.starts_with('|') && line.find_first_not_of("_|") == line.npos) {
    const std::size_t underscores = std::ranges::count(line, '_');
    if (3 * underscores >= 5 * syntax.side && underscores < syntax.nearly_all) return true;
  }
  if (has("---") || has("===")) return true;
  return line.find_first_not_of("-=+~| ") == line.npos && line.find_first_of("-=+~") != line.npos;
}

bool numbers_all_cells(std::string_view line, const Syntax& syntax) {
  if (line.size() < 2 * syntax.cells) return false;
  const Words names = words_of(line, kJoints);
  std::optional<std::uint64_t> last;
  for (const std::string_view name : names) {
    std::string figures(name);
    std::erase_if(figures, std::not_fn(is_digit));
    const auto number = whole_number(figures);
    if (!number || number <= last) return false;
    last = number;
  }
  return names.size() == syntax.cells;
}

bool is_starred_number(std::string_view line) {
  const Words words = words_of(line);
  const auto is_stars = [](std::string_view word) {
    return word.size() >= 2 && word.find_first_not_of("*_") == word.npos;
  };
  return words.size() == 3 && is_stars(words[0]) && is_number(words[1]) && words[2] == words[0];
}

bool starts_with_date(std::string_view line) {
  constexpr std::size_t kLongestDate = 40;  // With a time and a zone.
  if (line.size() > kLongestDate || line.find("..") != line.npos) return false;
  Words numbers = stretches_of(line, is_digit);
  if (numbers.empty()) return false;
  if (const std::string_view first = numbers[0]; first.size() == 8) {
    numbers = {first.substr(0, 4), first.substr(4, 2), first.substr(6)};
  }
  const auto has_two_figures = [](std::string_view number) { return number.size() == 2; };
  if (numbers.size() == 3 && std::ranges::all_of(numbers, has_two_figures))
    return is_day_or_month(numbers[1]);
  if (numbers.size() == 2) return is_year(numbers[0]) && is_day_or_month(numbers[1]);
  return numbers.size() >= 3 && is_day_or_month(numbers[1]) &&
         ((is_year(numbers[0]) && is_day_or_month(numbers[2])) ||
          (is_day_or_month(numbers[0]) && is_year(numbers[2])));
}

Label label_of_run(std::string_view run, std::string_view line) {
  static constexpr CharSet kAroundKey(" \t\"'");
  const std::string_view key = trim(before(run, line), kAroundKey);
  const bool keyed = key.ends_with(':') || key.ends_with('-');
  const Words words = stretches_of(key, is_letter);
  if (keyed && (words.empty() || role_of(words.back()) != Role::puzzle)) return Label::answer;
  return label_of(line);
}

Label label_of(std::string_view line) {
  const std::string lower = lower_case(trim(line));
  if (lower == "[state]") return Label::state;
  if (lower == "[solution]") return Label::solution;
  if (lower == "[pencilmarks]") return Label::marks;
  for (const std::string_view word :
       {"solution", "solved", "answer", "output", "expected", "result", "target", "predict", "정답",
        "출력", "解答", "答案"}) {
    if (lower.find(word) != lower.npos) return Label::answer;
  }
  return Label::none;
}

}  // namespace nonet::read

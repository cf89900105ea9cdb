#include "read/text/runs.hpp"

#include <algorithm>
#include <functional>

#include "grid/houses.hpp"
#include "puzzle/plain_line.hpp"

namespace nonet::text {
namespace {

// What parts the fields of a line. Other punctuation in the midst of cells is taken for a slip.
constexpr CharSet kFieldSeparators(" \t\r\n,;:|=&/\"'<>()[]{}");

constexpr bool is_word_symbol(char c) { return kCellSymbols(c) || is_letter(c); }

std::size_t count_of(std::string_view text, auto wanted) {
  return std::ranges::count_if(text, wanted);
}

// A word of `line` without the page before it, as in "solver.htm?0209..." and "site.org/?0209...".
std::string_view without_page(std::string_view word, std::string_view line) {
  const std::size_t mark = word.find('?');
  const bool after_slash = word.data() > line.data() && line[word.data() - line.data() - 1] == '/';
  if (after_slash && word.rfind('?') == 0) return word.substr(1);
  return mark != word.npos && has_prose(word.substr(0, mark)) ? word.substr(mark + 1) : word;
}

bool is_run(std::string_view word) {
  return (word.size() == kCells || word.size() == kMarksSize) &&
         std::ranges::all_of(word, std::cref(kCellSymbols));
}

// Such as 2.09E+79, with an exponent too large for any rating or count.
bool is_rounded_number(std::string_view word) {
  const std::size_t e = word.find_first_not_of("0123456789.");
  if (e == 0 || e == word.npos || word.size() > 32 || (word[e] | ' ') != 'e') return false;
  std::string_view exponent = word.substr(e + 1);
  if (exponent.starts_with('+')) {
    exponent.remove_prefix(1);
  } else if (word[1] != '.') {
    return false;  // Perhaps a hexadecimal id.
  }
  if (exponent.size() == 3 && exponent[0] == '0') exponent.remove_prefix(1);
  return exponent.size() == 2 && is_digit(exponent[1]) && exponent >= "11" && exponent <= "81";
}

bool is_dashed_symbol(char c) { return c == '-' || value_of(c) > 0; }

bool is_dashed_run(std::string_view word) {
  return word.size() == kCells && std::ranges::all_of(word, is_dashed_symbol) &&
         std::ranges::any_of(word, is_digit);
}

// Adds the runs whose blanks are dashes, each in its place.
void add_dashed_runs(std::string_view line, Words& runs) {
  for (const std::string_view word :
       stretches_of(line, [](char c) { return is_word_symbol(c) || c == '-'; })) {
    if (!is_dashed_run(word) || word.find('-') == word.npos) continue;
    const auto follows = [&](std::string_view run) { return run.data() > word.data(); };
    runs.insert(std::ranges::find_if(runs, follows), word);
  }
}

// How often the first character that is no cell comes in a word. It may be someone's blank.
std::size_t count_of_odd_blank(std::string_view word) {
  const std::size_t first = std::ranges::find_if_not(word, std::cref(kCellSymbols)) - word.begin();
  if (first == word.size()) return 0;
  const auto character = first_character(word.substr(first));
  const std::string_view blank = word.substr(first, character ? character->bytes : 1);
  std::size_t count = 0;
  for (std::size_t at = first; at != word.npos; at = word.find(blank, at + 1)) ++count;
  return count;
}

// A word is a damaged run if it is long and nearly all cells, or if it has a puzzle's length and
// many digits: its blanks may be of some other kind, or its board larger, with letters for digits.
bool is_damaged_run(std::string_view word) {
  constexpr std::size_t kLongerThanAnId = 24;
  constexpr std::size_t kManyDigits = 8;
  if (word.size() < kLongerThanAnId) return is_rounded_number(word);
  if (is_run(word) || is_dashed_run(word) || word.find_first_not_of("*_") == word.npos)
    return false;
  const std::size_t size = characters_in(word);
  const std::size_t cells =
      count_of(word, [](char c) { return kCellSymbols(c) || kLookalikes(c); });
  if (10 * cells >= 9 * word.size()) return true;
  if (size < kNearlyAllCells || count_of(word, is_digit) < kManyDigits) return false;
  return size == kCells || 2 * (cells + count_of_odd_blank(word)) >= size;
}

}  // namespace

void find_runs(std::string_view line, Words& runs) {
  runs.clear();
  Grid unused;
  for (std::size_t end = 0; end < line.size(); ++end) {
    const std::size_t start = end;
    const bool plain = start + kCells <= line.size() && kCellSymbols(line[start]) &&
                       kCellSymbols(line[start + kCells - 1]) &&
                       read_plain_line(&line[start], unused);
    if (plain) end += kCells;
    while (end < line.size() && is_word_symbol(line[end])) ++end;
    if (end - start < kCells) continue;
    std::string_view word = line.substr(start, end - start);
    const bool settled = plain && word.size() == kCells && word[0] != '?';
    if (!settled) word = without_page(word, line);
    if (settled || is_run(word)) runs.push_back(word);
  }
  if (line.size() >= kCells && line.find('-') != line.npos) add_dashed_runs(line, runs);
}

Grid grid_of(std::string_view run) {
  Grid grid;
  if (!read_plain_line(&run.front(), grid))
    std::ranges::transform(run, grid.cells.begin(), value_of);
  return grid;
}

std::optional<Fault> read_run(std::string_view run, Draft& draft) {
  if (run.size() == kCells) {
    draft.grid = grid_of(run);
    return std::nullopt;
  }
  Marks marks;
  for (int i = 0; i < std::ssize(run); ++i) {
    const int digit = i % 9 + 1;
    if (kBlanks(run[i])) {
      marks[i / 9].erase(digit);
    } else if (value_of(run[i]) != digit) {
      return Fault{"the pencil marks of " + cell_name(i / 9) + " have " + run[i] +
                       " in the place of " + std::to_string(digit),
                   &run[i]};
    }
  }
  draft.set_marks(marks);
  return std::nullopt;
}

std::optional<std::string_view> find_damaged_run(std::string_view text) {
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t start = end;
    while (end < text.size() && !kFieldSeparators(text[end])) ++end;
    if (end - start < 4) continue;
    const std::string_view word = without_page(text.substr(start, end - start), text);
    if (is_damaged_run(word)) return word;
  }
  return std::nullopt;
}

bool could_hold_run(std::string_view text) {
  Words runs;
  find_runs(text, runs);
  return !runs.empty() || find_damaged_run(text);
}

Fault diagnose(std::string_view word) {
  if (is_rounded_number(word)) {
    return {"a spreadsheet has rounded the cells to the number " + std::string(word) +
                " (scientific notation); import the column as text",
            &word.front()};
  }
  for (const std::size_t side : {4, 6, 12, 16, 25}) {
    if (word.size() == side * side) {
      return {counted(word.size(), "cell") + ", not 81: " + other_board(side)};
    }
  }
  const bool dashed = blanks_are_dashes(word);
  const auto is_cell = [&](char c) { return kCellSymbols(c) || (dashed && c == '-'); };
  const std::size_t good = std::ranges::find_if_not(word, is_cell) - word.begin();
  if (good < word.size()) {
    Fault fault = strange_symbol(word.substr(good));
    fault.message = "cell " + std::to_string(good + 1) + ": " + fault.message;
    return fault;
  }
  const bool marks = word.size() > kMarksSize / 2 && word.size() < kMarksSize + kCells;
  if (marks) return {counted(word.size(), "character") + " of pencil marks, not 729"};
  Fault fault = {counted(word.size(), "cell") + ", not 81"};
  if (!word.empty() && word.size() < kCells && word[0] != '0' &&
      std::ranges::all_of(word, is_digit)) {
    fault.message += "; a spreadsheet may have dropped leading zeros";
  }
  return fault;
}

Fault strange_symbol(std::string_view text) {
  if (text[0] == '-')
    return {"'-' is a blank only where there is no other kind of blank", &text.front()};
  const bool for_blank = text[0] == 'O' || text[0] == 'o';
  return {character_name(text) + " is not a digit" +
              (for_blank ? "; write a blank as 0 or a dot" : " or a blank"),
          &text.front()};
}

std::string other_board(std::size_t side) {
  const std::string number = std::to_string(side);
  return "this looks like a " + number + "x" + number +
         " board, and the size must be 9x9 unless --size " + number + " is given";
}

std::string counted(std::size_t number, std::string_view noun) {
  return std::to_string(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

}  // namespace nonet::text

#include "read/text/likeness.hpp"

#include <algorithm>
#include <cstddef>

#include <nonet/grid.hpp>

#include "read/text/titles.hpp"

namespace nonet::text {
namespace {

constexpr int kNearlyARow = 8;

bool is_cell_like(char c) { return kCellSymbols(c) || kLookalikes(c); }

// What a line is made of. A cell here is any character that may have been meant as one.
struct Census {
  int lone = 0;     // Cells that are words by themselves.
  int grouped = 0;  // Cells in words that are whole triads or rows.
  int cells = 0;
  int characters = 0;  // In all the words.
};

Census census_of(const Words& words, bool dashes_are_cells) {
  const auto is_cell = [&](char c) { return is_cell_like(c) || (dashes_are_cells && c == '-'); };
  Census census;
  for (const std::string_view word : words) {
    const auto cells = static_cast<int>(std::ranges::count_if(word, is_cell));
    if (cells == std::ssize(word) && cells == 1) ++census.lone;
    if (cells == std::ssize(word) && (cells == 3 || cells == 9)) census.grouped += cells;
    census.cells += cells;
    census.characters += static_cast<int>(characters_in(word));
  }
  return census;
}

Census census_of(std::string_view text) {
  Words words;
  split_words(text, kCellSeparators, words);
  Census census = census_of(words, /*dashes_are_cells=*/false);
  census.grouped = census_of(words, /*dashes_are_cells=*/true).grouped;
  return census;
}

// The number of digits, if the line would be a row or a puzzle with one unknown sign for a blank:
// "○ 2 ○ 9 ○ 5 ○ ○ ○", or "nan 2 nan 9 ...". Otherwise -1.
int digits_among_odd_blanks(const Words& cells) {
  const auto is_given = [](std::string_view cell) {
    return cell.size() == 1 && value_of(cell[0]) > 0;
  };
  const auto blank = std::ranges::find_if_not(cells, is_given);
  if ((cells.size() != 9 && cells.size() != kCells) || blank == cells.end()) return -1;
  const auto digits = std::ranges::count_if(cells, is_given);
  return digits + std::ranges::count(cells, *blank) == std::ssize(cells) ? static_cast<int>(digits)
                                                                         : -1;
}

// A row of a spreadsheet in which nothing is written. Each cell may end in a separator.
Likeness likeness_of_empty_fields(std::size_t fields) {
  if (fields == 10) return Likeness::clear;
  return fields + 1 >= kNearlyARow ? Likeness::faint : Likeness::none;
}

// A line with no prose in it is judged by the share of its characters that are cells.
Likeness likeness_by_share(const Census& census, std::size_t width) {
  constexpr int kSmallestBoard = 4;
  constexpr int kLongerThanACount = 6;
  const auto [lone, grouped, cells, all] = census;
  const bool only_cells = cells == all && (lone >= kSmallestBoard || all >= kLongerThanACount);
  const bool slips_in_a_row = width == 9 && 3 * cells >= 2 * all;
  const bool slips_in_many = all >= kNearlyARow && 4 * cells > 3 * all;
  if (only_cells || slips_in_a_row || slips_in_many) return Likeness::clear;
  return 2 * cells >= all ? Likeness::faint : Likeness::none;
}

}  // namespace

bool holds_cells(std::string_view text) {
  const Census census = census_of(text);
  return census.lone >= kNearlyARow || census.grouped >= kNearlyAllCells;
}

bool holds_a_puzzles_cells(std::string_view text) {
  const Census census = census_of(text);
  return census.lone + census.grouped >= kNearlyAllCells;
}

Likeness likeness_of(std::string_view line, const Words& words, const Words& cells) {
  if (words.empty()) return likeness_of_empty_fields(cells.size());
  const bool dashes_among_digits = cells.size() == 9 || stretches_of(line, is_digit).size() > 2;
  Census census = census_of(words, dashes_among_digits);
  const auto empty_fields = static_cast<int>(std::ranges::count(cells, ""));
  const bool nearly_a_row = census.lone + empty_fields >= kNearlyARow;
  const int odd_digits = digits_among_odd_blanks(cells);

  // One digit may be a title's number, but two in such company are givens.
  if (holds_cells(line) || odd_digits >= 2) return Likeness::clear;
  if (nearly_a_row && cells.size() == 9 && census.lone >= 2) return Likeness::clear;
  if (starts_with_date(line)) return Likeness::none;
  if (odd_digits >= 0) return Likeness::faint;
  if (has_prose(line)) return nearly_a_row ? Likeness::faint : Likeness::none;
  const bool ornament = line.find_first_not_of("*_ ") == line.npos;
  if (ornament) return cells.size() == 8 || cells.size() == 10 ? Likeness::faint : Likeness::none;
  census.cells += empty_fields;
  census.characters += empty_fields;
  return likeness_by_share(census, cells.size());
}

}  // namespace nonet::text

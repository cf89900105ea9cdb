#include "read/text/likeness.hpp"

#include <algorithm>

#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

constexpr std::size_t kSmallestBoard = 4;

std::size_t nearly_a_row(const Syntax& syntax) { return std::max(syntax.side - 1, kSmallestBoard); }

// What a line is made of. A cell here is any character that may have been meant as one.
struct Census {
  std::size_t lone = 0;     // Cells that are words by themselves.
  std::size_t grouped = 0;  // Cells in words that are whole triads or rows.
  std::size_t cells = 0;
  std::size_t characters = 0;  // In all the words.
};

Census census_of(const Words& words, bool dashes_are_cells, const Syntax& syntax) {
  const auto is_cell = [&](char c) {
    return syntax.is_cell_like(c) || (dashes_are_cells && c == '-');
  };
  Census census;
  for (const std::string_view word : words) {
    const std::size_t cells = std::ranges::count_if(word, is_cell);
    const bool large_number = syntax.side > 9 && word.size() == 2 && is_number(word);
    if (cells == word.size() && (cells == 1 || large_number)) {
      ++census.lone;
    } else if (cells == word.size() && (cells == syntax.box_width || cells == syntax.side)) {
      census.grouped += cells;
    }
    census.cells += cells;
    census.characters += characters_in(word);
  }
  return census;
}

Census census_of(std::string_view text, const Syntax& syntax) {
  const Words words = words_of(text, kCellSeparators);
  Census census = census_of(words, /*dashes_are_cells=*/false, syntax);
  census.grouped = census_of(words, /*dashes_are_cells=*/true, syntax).grouped;
  return census;
}

// The number of digits, if the line would be a row or a puzzle with one unknown sign for a blank:
// "○ 2 ○ 9 ○ 5 ○ ○ ○", or "nan 2 nan 9 ...". Otherwise -1.
int digits_among_odd_blanks(const Words& cells, const Syntax& syntax) {
  const auto is_given = [&](std::string_view cell) {
    return cell.size() == 1 ? syntax.is_given(cell[0]) : syntax.side > 9 && is_number(cell);
  };
  const auto blank = std::ranges::find_if_not(cells, is_given);
  if ((cells.size() != syntax.side && cells.size() != syntax.cells) || blank == cells.end())
    return -1;
  const auto digits = std::ranges::count_if(cells, is_given);
  const bool one_blank = digits + std::ranges::count(cells, *blank) == std::ssize(cells);
  return one_blank ? static_cast<int>(digits) : -1;
}

// A row of a spreadsheet in which nothing is written. Each cell may end in a separator.
Likeness likeness_of_empty_fields(std::size_t fields, const Syntax& syntax) {
  if (fields == syntax.side + 1) return Likeness::clear;
  return fields + 1 >= nearly_a_row(syntax) ? Likeness::faint : Likeness::none;
}

// A line with no prose in it is judged by the share of its characters that are cells.
Likeness likeness_by_share(const Census& census, bool as_wide_as_a_row) {
  constexpr std::size_t kLongerThanACount = 6;
  constexpr std::size_t kMany = 8;
  const auto [lone, grouped, cells, all] = census;
  const bool only_cells = cells == all && (lone >= kSmallestBoard || all >= kLongerThanACount);
  const bool slips_in_a_row = as_wide_as_a_row && 3 * cells >= 2 * all;
  const bool slips_in_many = all >= kMany && 4 * cells > 3 * all;
  if (only_cells || slips_in_a_row || slips_in_many) return Likeness::clear;
  return 2 * cells >= all ? Likeness::faint : Likeness::none;
}

}  // namespace

bool holds_cells(std::string_view text, const Syntax& syntax) {
  const Census census = census_of(text, syntax);
  return census.lone >= nearly_a_row(syntax) || census.grouped >= syntax.nearly_all;
}

bool holds_a_puzzles_cells(std::string_view text, const Syntax& syntax) {
  const Census census = census_of(text, syntax);
  return census.lone + census.grouped >= syntax.nearly_all;
}

Likeness likeness_of(std::string_view line, const Words& words, const Words& cells,
                     const Syntax& syntax) {
  if (words.empty()) return likeness_of_empty_fields(cells.size(), syntax);
  const bool as_wide = cells.size() == syntax.side;
  const bool dashes_among_digits =
      as_wide || syntax.side > 9 || stretches_of(line, is_digit).size() > 2;
  Census census = census_of(words, dashes_among_digits, syntax);
  const std::size_t empty_fields = std::ranges::count(cells, "");
  const bool nearly = census.lone + empty_fields >= nearly_a_row(syntax);
  const int odd_digits = digits_among_odd_blanks(cells, syntax);
  // One digit may be a title's number, but two in such company are givens.
  if (holds_cells(line, syntax) || odd_digits >= 2) return Likeness::clear;
  if (nearly && as_wide && census.lone >= 2) return Likeness::clear;
  if (starts_with_date(line)) return Likeness::none;
  if (odd_digits >= 0) return Likeness::faint;
  if (syntax.has_prose(line)) return nearly ? Likeness::faint : Likeness::none;
  if (const bool ornament = line.find_first_not_of("*_ ") == line.npos; ornament) {
    const bool off_by_one = cells.size() + 1 == syntax.side || cells.size() == syntax.side + 1;
    return off_by_one ? Likeness::faint : Likeness::none;
  }
  // Where most letters are digits, so short a word is still only a word.
  if (census.characters + 2 < syntax.side && std::ranges::all_of(trim(line), is_letter))
    return Likeness::faint;
  census.cells += empty_fields;
  census.characters += empty_fields;
  return likeness_by_share(census, as_wide);
}

}  // namespace nonet::read

#include "read/text/runs.hpp"

#include <algorithm>
#include <functional>

#include "read/text/cells.hpp"

namespace nonet::read {
namespace {

// What parts the fields of a line. Other punctuation in the midst of cells is taken for a slip.
constexpr CharSet kFieldSeparators(" \t\r\n,;:|=&/\"'<>()[]{}");

// A word of `line` without the page before it, as in "solver.htm?0209..." and "site.org/?0209...".
std::string_view without_page(std::string_view word, std::string_view line, const Syntax& syntax) {
  const std::size_t mark = word.find('?');
  if (mark == word.npos) return word;
  if (before(word, line).ends_with('/') && word.rfind('?') == 0) return word.substr(1);
  return syntax.has_prose(word.substr(0, mark)) ? word.substr(mark + 1) : word;
}

// A word of `line` without the stars that make it bold, or the stop that ends its sentence. A stop
// is told from a blank by the other blanks.
std::string_view without_punctuation(std::string_view word, std::string_view line,
                                     const Syntax& syntax) {
  if (word.size() == syntax.cells + 4 && word.starts_with("**") &&
      word.find('*', 2) == syntax.cells + 2 && word.ends_with("**"))
    return word.substr(2, syntax.cells);
  if (!word.ends_with('.') && !word.ends_with('?')) return word;
  const std::string_view cells = word.substr(0, word.size() - 1);
  const bool is_stop =
      cells.find(word.back()) == cells.npos &&
      (cells.size() == syntax.cells || std::ranges::any_of(cells, std::cref(syntax.is_blank)));
  const std::string_view left = before(word, line);
  return is_stop && left.ends_with(' ') && syntax.has_prose(left) ? cells : word;
}

std::string_view bare(std::string_view word, std::string_view line, const Syntax& syntax) {
  return without_punctuation(without_page(word, line, syntax), line, syntax);
}

bool is_dashed_run(std::string_view word, const Syntax& syntax) {
  const auto is_cell = [&](char c) { return c == '-' || syntax.is_symbol(c); };
  return word.size() == syntax.cells && syntax.blanks_are_dashes(word) &&
         std::ranges::all_of(word, is_cell) && word.find_first_not_of('-') != word.npos;
}

bool is_run(std::string_view word, const Syntax& syntax) {
  return (word.size() == syntax.cells || word.size() == syntax.marks) &&
         (std::ranges::all_of(word, std::cref(syntax.is_symbol)) || is_dashed_run(word, syntax));
}

void add_runs_of_cells(std::string_view text, const Syntax& syntax, Words& runs) {
  if (text.size() < syntax.cells) return;
  const auto in_word = [&](char c) { return syntax.is_symbol(c) || is_letter(c); };
  for (const auto joined : stretches_of(text, [&](char c) { return in_word(c) || c == '-'; })) {
    if (joined.size() < syntax.cells) continue;
    if (is_dashed_run(joined, syntax)) runs.push_back(joined);
    for (std::string_view word : stretches_of(joined, in_word)) {
      word = bare(word, text, syntax);
      if (is_run(word, syntax)) runs.push_back(word);
    }
  }
}

// Such as 2.09E+79, with an exponent too large for any rating or count.
bool is_rounded_number(std::string_view word) {
  const std::size_t e = word.find_first_not_of("0123456789.");
  if (e == 0 || e == word.npos || word.size() > 32 || (word[e] | ' ') != 'e') return false;
  std::string_view exponent = word.substr(e + 1);
  if (!eat(exponent, "+") && word[1] != '.') return false;  // Perhaps a hexadecimal id.
  const std::uint64_t power = exponent.size() <= 3 ? whole_number(exponent).value_or(0) : 0;
  return power >= 11 && power <= kCells;
}

// How often the first character that is no cell comes in a word. It may be someone's blank.
std::size_t count_of_odd_blank(std::string_view word, const Syntax& syntax) {
  const std::size_t first =
      std::ranges::find_if_not(word, std::cref(syntax.is_symbol)) - word.begin();
  if (first == word.size()) return 0;
  const auto character = first_character(word.substr(first));
  const std::string_view blank = word.substr(first, character ? character->bytes : 1);
  std::size_t count = 0;
  for (std::size_t at = first; at != word.npos; at = word.find(blank, at + 1)) ++count;
  return count;
}

// A word is a damaged run if it is long and nearly all cells, or if it has a puzzle's length and
// many digits: its blanks may be of some other kind, or its board larger, with letters for digits.
bool is_damaged_run(std::string_view word, const Syntax& syntax) {
  constexpr std::size_t kLongerThanAnId = 24;
  constexpr std::size_t kLongerThanAHash = 72;
  // Where letters are digits, a hash is all cells.
  const std::size_t shortest =
      std::min(syntax.side > 9 ? kLongerThanAHash : kLongerThanAnId, syntax.nearly_all);
  if (word.size() < shortest) return is_rounded_number(word);
  if (is_run(word, syntax) || word.find_first_not_of("*_") == word.npos) return false;
  const std::size_t size = characters_in(word);
  const std::size_t cells =
      std::ranges::count_if(word, [&](char c) { return syntax.is_cell_like(c); });
  if (10 * cells >= 9 * word.size()) return true;
  const std::size_t digits =
      std::ranges::count_if(word, [&](char c) { return c == '0' || syntax.is_given(c); });
  if (size < syntax.nearly_all || digits < syntax.side - 1) return false;
  if (size < kLongerThanAHash) return 10 * (cells + count_of_odd_blank(word, syntax)) >= 9 * size;
  return size == syntax.cells || 2 * (cells + count_of_odd_blank(word, syntax)) >= size;
}

}  // namespace

Words find_runs(std::string_view line, const Syntax& syntax) {
  // More could not be one record, and looking for them all would take quadratic time.
  constexpr std::size_t kMostCodes = 8;
  Words runs;
  while (runs.size() < kMostCodes) {
    std::string_view first;
    for (const Format* format : syntax.formats) {
      const std::string_view code = format->find(line, syntax);
      if (!code.empty() && (first.empty() || code.data() < first.data())) first = code;
    }
    if (first.empty()) break;
    add_runs_of_cells(before(first, line), syntax, runs);
    runs.push_back(first);
    line = after(first, line);
  }
  add_runs_of_cells(line, syntax, runs);
  return runs;
}

Digits cells_in(std::string_view run, const Syntax& syntax) {
  return run.size() == syntax.cells && is_run(run, syntax) ? digits_of(run, syntax) : Digits();
}

std::optional<Fault> read_run(std::string_view run, const Syntax& syntax, Record& record) {
  if (is_run(run, syntax)) return read_symbols(run, syntax, record);
  for (const Format* format : syntax.formats) {
    if (format->find(run, syntax).size() != run.size()) continue;
    format->read(run, syntax, record);
    if (const auto why = record.is_puzzle() ? why_invalid(record.puzzle) : std::nullopt)
      record.fail(*why);
    // A line of cells would not say all of it.
    if (record.is_puzzle() && !is_plain(record.puzzle) &&
        record.notation.form == Notation::Form::cells)
      record.notation.form = Notation::Form::link;
    return std::nullopt;
  }
  return why_no_run(run, syntax);
}

std::optional<std::string_view> find_damaged_run(std::string_view text, const Syntax& syntax) {
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t start = end;
    while (end < text.size() && !kFieldSeparators(text[end])) ++end;
    if (end - start < 4) continue;
    const std::string_view word = bare(text.substr(start, end - start), text, syntax);
    if (is_damaged_run(word, syntax)) return word;
  }
  return std::nullopt;
}

bool could_hold_run(std::string_view text, const Syntax& syntax) {
  return !find_runs(text, syntax).empty() || find_damaged_run(text, syntax);
}

Fault why_no_run(std::string_view word, const Syntax& syntax) {
  if (is_rounded_number(word)) {
    return {"a spreadsheet has rounded the cells to the number " + std::string(word) +
                " (scientific notation); import the column as text",
            &word.front()};
  }
  const std::string miscount = counted(word.size(), "cell") + syntax.not_cells();
  for (const std::size_t side : {4, 6, 9, 12, 16, 25}) {
    if (word.size() == side * side && side != syntax.side) {
      return {miscount + ": " + syntax.other_board(side)};
    }
  }
  const bool dashed = syntax.blanks_are_dashes(word);
  const auto is_cell = [&](char c) { return syntax.is_symbol(c) || (dashed && c == '-'); };
  const std::size_t good = std::ranges::find_if_not(word, is_cell) - word.begin();
  if (good < word.size()) {
    Fault fault = strange_symbol(word.substr(good));
    fault.message = "cell " + std::to_string(good + 1) + ": " + fault.message;
    return fault;
  }
  if (word.size() > syntax.marks / 2 && word.size() < syntax.marks + syntax.cells) {
    return {counted(word.size(), "character") + " of pencil marks, not " +
            std::to_string(syntax.marks)};
  }
  const bool lost_zeros = word.size() < syntax.cells && is_number(word) && word[0] != '0';
  return {miscount + (lost_zeros ? "; a spreadsheet may have dropped leading zeros" : "")};
}

}  // namespace nonet::read

#include "read/text/row.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "grid/houses.hpp"
#include "read/text/margins.hpp"
#include "read/text/runs.hpp"
#include "read/text/titles.hpp"

namespace nonet::text {
namespace {

std::size_t count_bars(std::string_view text) {
  return std::ranges::count_if(text, std::cref(kBars));
}

// What a row's label counts: "3", "C", "r3" and "**C**" are all 3.
std::optional<int> number_in_label(std::string_view label) {
  static constexpr CharSet kDecoration("*:.");
  label = trim(label, kDecoration);
  if (label.size() == 2 && (label[0] | ' ') == 'r') label.remove_prefix(1);
  if (label.size() != 1) return std::nullopt;
  if (is_digit(label[0])) return label[0] - '0';
  const int letter = (label[0] | ' ') - 'a' + 1;
  return is_letter(label[0]) && letter <= 9 ? std::optional(letter) : std::nullopt;
}

// Stores the cell's digits, and returns what is wrong with it.
std::optional<Fault> read_cell(std::string_view cell, bool dashed, DigitSet& digits) {
  if (dashed && cell == "-") return std::nullopt;
  if (cell.size() == 3 && cell.ends_with(".0")) cell.remove_suffix(2);  // From a table of floats.
  if (cell.size() == 2 && cell[0] == 'u') cell.remove_prefix(1);  // SudoCue: the player placed it.
  for (std::size_t i = 0; i < cell.size(); ++i) {
    if (!kCellSymbols(cell[i])) return strange_symbol(cell.substr(i));
    digits.insert(value_of(cell[i]));
  }
  if (cell.size() <= 1 || digits.size() == std::ssize(cell)) return std::nullopt;
  constexpr std::size_t kLongestQuote = 20;
  return Fault{std::string(cell.substr(0, kLongestQuote)) + " is not a digit from 1 to 9",
               &cell.front()};
}

}  // namespace

// Margins are taken for such only if they leave a whole row, or show better what is wrong with it.
Row RowReader::read(std::string_view line) {
  line = without_remark(line);
  const std::string_view inner = without_margins(line);
  Row row = read_all_of(inner);
  if (inner.size() == line.size()) return row;
  const std::string_view left = line.substr(0, inner.data() - line.data());
  const std::string_view right = line.substr(left.size() + inner.size());
  const bool enclosed = row.has_bars || right.find_first_of("]}") != right.npos;
  const bool has_words =
      std::ranges::any_of(left, is_letter) || has_prose(left) || has_prose(right);
  row.beside_words = has_words && (row.unspaced || !enclosed);
  if (row.is_whole() && (enclosed || !row.has_empty_field)) return row;
  Row entire = read_all_of(line);
  const bool both_are_rows = entire.likeness == Likeness::clear && row.likeness == Likeness::clear;
  return enclosed && both_are_rows && (entire.fault || entire.has_empty_field) ? row : entire;
}

Row RowReader::read_all_of(std::string_view text) {
  Row row;
  split_words(text, kCellSeparators, words_);
  row.has_bars = count_bars(text) > 0;
  row.unspaced = words_.size() == 1 && !row.has_bars;
  if (!cut_at_separators(text, row)) {
    cut_words();
    if (row.has_bars && cells_.size() != 9 && !cut_by_position(text)) cut_words();
  }
  row.width = cells_.size();
  row.dashed = blanks_are_dashes(text) && !row.has_empty_field && row.width >= 8;
  for (std::size_t i = 1; i < std::min<std::size_t>(row.width, kCells) && !row.fault; ++i) {
    row.fault = read_cell(cells_[i], row.dashed, row.cells[i]);
  }
  if (row.width == 10 && !row.fault && !row.unspaced) row.number = number_in_label(cells_[0]);
  if (auto fault = row.width > 0 ? read_cell(cells_[0], row.dashed, row.cells[0]) : std::nullopt)
    row.fault = std::move(fault);

  // "2025.1.12" would be a row with two kinds of blank.
  const bool date = row.unspaced && text.find('0') != text.npos && text.find('.') != text.npos &&
                    starts_with_date(text);
  row.likeness =
      (row.is_whole() && !date) || row.number ? Likeness::clear : likeness_of(text, words_, cells_);
  return row;
}

// For a spreadsheet's row, or a bar between any two cells, where an empty field is a blank.
bool RowReader::cut_at_separators(std::string_view text, Row& row) {
  std::size_t bars = count_bars(text);
  if (bars >= 10 && bars <= 11 && kBars(trim(text).front()) && kBars(trim(text).back())) {
    text = trim(text).substr(1, trim(text).size() - 2);
    bars = 8;
  }
  const std::size_t first = bars == 8 ? text.find('|') : text.find_first_of(",;&");
  if (first == text.npos && (bars > 0 || text.find('\t') == text.npos)) return false;
  split_fields(text, first == text.npos ? '\t' : text[first], cells_);
  for (std::string_view& cell : cells_) cell = trim(cell, kCellSeparators);

  const auto filled = [](std::string_view cell) { return !cell.empty(); };
  const auto start = std::ranges::find_if(cells_, filled);
  if (std::count_if(start, cells_.end(), filled) != std::ssize(words_)) return false;
  if (words_are_groups() && cells_.size() != 9) return false;
  row.fields = cells_.size();
  row.vacant = words_.empty();
  row.unspaced = false;
  const bool written_out = (words_.size() == 9 || words_.size() == kCells) &&
                           std::all_of(start, start + std::ssize(words_), filled);
  row.has_empty_field = !written_out && cells_.size() > words_.size();
  return !written_out;
}

// For a row whose blanks are spaces. The middle box, which has a bar on each side, sets the scale:
//
//     |   2   | 9   5 |       |         2   | 9   5 |          | 2 |9 5|   |
bool RowReader::cut_by_position(std::string_view text) {
  if (std::ranges::any_of(text, std::cref(kBlanks))) return false;
  Words boxes;
  split_fields(text, text[text.find_first_of("|!")], boxes);
  const bool framed = boxes.size() == 5 && trim(boxes[0]).empty() && trim(boxes[4]).empty();
  if (framed) boxes = {boxes[1], boxes[2], boxes[3]};
  if (boxes.size() != 3 || boxes[1].size() < 3) return false;

  const auto scale = std::ssize(boxes[1]);
  cells_.assign(9, {});
  for (int box = 0; box < 3; ++box) {
    if (framed && std::ssize(boxes[box]) != scale) return false;
    const auto shift = box == 0 ? scale - std::ssize(boxes[0]) : 0;
    for (std::ptrdiff_t i = 0; i < std::ssize(boxes[box]); ++i) {
      if (boxes[box][i] == ' ') continue;
      const auto position = i + shift;
      const auto third = 3 * position / scale;
      // In sixths of a character, from its middle to that of its third of the box.
      const auto off_centre = std::abs(3 * (2 * position + 1) - (2 * third + 1) * scale);
      if (position < 0 || position >= scale || off_centre > 3) return false;
      if (!std::exchange(cells_[3 * box + third], boxes[box].substr(i, 1)).empty()) return false;
    }
  }
  return true;
}

// Whether the words are whole triads or whole rows, and not the candidates of single cells.
bool RowReader::words_are_groups() const {
  if (words_.empty()) return false;
  const std::size_t size = characters_in(words_[0]);
  const std::size_t total = size * words_.size();
  return (size == 3 || size == 9) && (total == 9 || total == kCells) &&
         std::ranges::all_of(words_, [&](auto word) { return characters_in(word) == size; }) &&
         std::ranges::count(words_, "123456789") != 9;
}

// A cell is either a word or a character.
void RowReader::cut_words() {
  cells_.clear();
  std::size_t size = 0;
  for (const std::string_view word : words_) size += word.size();
  // Damaged groups are best counted in characters, but must not come to a good row that way.
  const auto has_blank = [](std::string_view word) {
    return std::ranges::any_of(word, std::cref(kBlanks));
  };
  const bool damaged_groups = size > 2 * words_.size() && size != 9 && size != kCells &&
                              (words_.size() <= 3 || std::ranges::any_of(words_, has_blank));
  if (words_.size() != 1 && !words_are_groups() && !damaged_groups) {
    cells_ = words_;
    return;
  }
  for (std::string_view word : words_) {
    while (!word.empty()) {
      std::size_t bytes = 1;
      while (bytes < word.size() && continues_character(word[bytes])) ++bytes;
      cells_.push_back(word.substr(0, bytes));
      word.remove_prefix(bytes);
    }
  }
}

std::optional<int> read_cells(std::span<const DigitSet, kCells> cells, Draft& draft) {
  const auto marked = std::ranges::find_if(
      cells, [](DigitSet cell) { return (cell.bits() & (cell.bits() - 1)) != 0; });
  if (marked == cells.end()) {
    std::ranges::transform(cells, draft.grid.cells.begin(), &DigitSet::lowest);
    return std::nullopt;
  }
  // A grid of pencil marks has no blanks, so beside one "12" is a slip and not two candidates.
  if (std::ranges::any_of(cells, &DigitSet::empty)) {
    const int cell = static_cast<int>(marked - cells.begin());
    draft.fail(cell_name(cell) +
               " holds more than one digit, but other cells are blank; "
               "pencil marks must fill every cell");
    return cell;
  }
  Marks marks;
  std::ranges::copy(cells, marks.cells.begin());
  draft.set_marks(marks);
  return std::nullopt;
}

}  // namespace nonet::text

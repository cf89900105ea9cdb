#include "read/text/row.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "read/text/cells.hpp"
#include "read/text/margins.hpp"
#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

bool is_whole(const Row& row, const Syntax& syntax) {
  return !row.fault && (row.width() == syntax.side || row.width() == syntax.cells);
}

// Takes all of a text for cells.
class RowCutter {
 public:
  RowCutter(std::string_view text, const Syntax& syntax)
      : text_(text),
        syntax_(syntax),
        side_(syntax.side),
        bars_(std::ranges::count_if(text, std::cref(kBars))),
        words_(words_of(text, kCellSeparators)) {}

  Row cut() && {
    row_.has_bars = bars_ > 0;
    row_.unspaced = words_.size() == 1 && !row_.has_bars;
    if (!cut_at_separators()) {
      cut_words();
      if (row_.has_bars && cells_.size() != side_ && !cut_by_position()) cut_words();
    }
    row_.dashed =
        syntax_.blanks_are_dashes(text_) && !row_.has_empty_field && cells_.size() + 1 >= side_;
    take_cells();
    // "2025.1.12" would be a row with two kinds of blank.
    const bool date =
        row_.unspaced && contains(text_, "0") && contains(text_, ".") && starts_with_date(text_);
    const bool sure = (is_whole(row_, syntax_) && !date) || row_.number;
    row_.likeness = sure ? Likeness::clear : likeness_of(text_, words_, cells_, syntax_);
    if (is_starred_number(text_)) {
      row_.beside_words = true;
      if (!sure) row_.likeness = Likeness::faint;
    }
    return std::move(row_);
  }

 private:
  void take_cells() {
    std::optional<Fault> in_first;
    row_.cells.reserve(cells_.size());
    for (std::string_view cell : cells_) {
      if (row_.dashed && cell == "-") cell = ".";
      if (cell.size() > 2 && cell.ends_with(".0"))
        cell.remove_suffix(2);  // From a table of floats.
      std::optional<Fault>& fault = row_.cells.empty() ? in_first : row_.fault;
      if (!fault) fault = check_cell(cell, syntax_);
      row_.cells.emplace_back(cell);
    }
    if (cells_.size() == side_ + 1 && !row_.fault && !row_.unspaced) {
      row_.number = number_in_label(cells_[0], syntax_);
    }
    if (in_first) row_.fault = std::move(in_first);
  }

  // For a spreadsheet's row, or a bar between any two cells, where an empty field is a blank.
  bool cut_at_separators() {
    std::string_view text = text_;
    const bool framed = bars_ >= 2 && kBars(trim(text).front()) && kBars(trim(text).back());
    const bool all_in_frame = framed && (bars_ == side_ + 1 || bars_ == side_ + 2);
    const bool only_boxes = framed && bars_ == syntax_.box_height + 1;
    if (all_in_frame) text = trim(text).substr(1, trim(text).size() - 2);
    const bool by_bars = all_in_frame || (bars_ == side_ - 1 && !only_boxes);
    const std::size_t first = by_bars ? text.find('|') : text.find_first_of(",;&");
    if (first == text.npos && (bars_ > 0 || !contains(text, "\t"))) return false;
    cells_ = fields_of(text, first == text.npos ? '\t' : text[first]);
    for (std::string_view& cell : cells_) cell = trim(cell, kCellSeparators);

    const auto filled = [](std::string_view cell) { return !cell.empty(); };
    const auto start = std::ranges::find_if(cells_, filled);
    if (std::count_if(start, cells_.end(), filled) != std::ssize(words_)) return false;
    if (words_are_groups() && cells_.size() != side_) return false;
    row_.fields = cells_.size();
    row_.vacant = words_.empty();
    row_.unspaced = false;
    const bool written_out = (words_.size() == side_ || words_.size() == syntax_.cells) &&
                             std::all_of(start, start + std::ssize(words_), filled);
    row_.has_empty_field = !written_out && cells_.size() > words_.size();
    return !written_out;
  }

  // For a row whose blanks are spaces. The second box, which has a bar on each side, sets the
  // scale:
  //
  //     |   2   | 9   5 |       |         2   | 9   5 |          | 2 |9 5|   |
  bool cut_by_position() {
    if (std::ranges::any_of(text_, std::cref(kBlanks))) return false;
    const auto across = static_cast<std::ptrdiff_t>(syntax_.box_height);
    const auto width = static_cast<std::ptrdiff_t>(syntax_.box_width);
    Words boxes = fields_of(text_, text_[text_.find_first_of("|!")]);
    const bool framed =
        std::ssize(boxes) == across + 2 && trim(boxes[0]).empty() && trim(boxes.back()).empty();
    if (framed) boxes = Words(boxes.begin() + 1, boxes.end() - 1);
    if (std::ssize(boxes) != across || across < (framed ? 2 : 3)) return false;
    const auto scale = std::ssize(boxes[1]);
    if (scale < width) return false;
    cells_.assign(side_, {});
    for (int box = 0; box < across; ++box) {
      if (framed && std::ssize(boxes[box]) != scale) return false;
      const auto shift = box == 0 ? scale - std::ssize(boxes[0]) : 0;
      for (std::ptrdiff_t i = 0; i < std::ssize(boxes[box]); ++i) {
        if (boxes[box][i] == ' ') continue;
        const auto position = i + shift;
        const auto place = width * position / scale;
        // From the middle of the character to that of its place, where `width` is half a character.
        const auto off_centre = std::abs(width * (2 * position + 1) - (2 * place + 1) * scale);
        if (position < 0 || position >= scale || off_centre > width) return false;
        if (!std::exchange(cells_[width * box + place], boxes[box].substr(i, 1)).empty())
          return false;
      }
    }
    return true;
  }

  // Whether the words are whole triads or whole rows, and not the candidates of single cells.
  [[nodiscard]] bool words_are_groups() const {
    if (words_.empty()) return false;
    const std::size_t size = characters_in(words_[0]);
    const std::size_t total = size * words_.size();
    const std::size_t unmarked =
        std::ranges::count(words_, symbols_of(Alphabet::usual).substr(0, side_));
    return (size == syntax_.box_width || size == side_) &&
           (total == side_ || total == syntax_.cells) && unmarked != side_ &&
           std::ranges::all_of(words_, [&](auto word) { return characters_in(word) == size; });
  }

  // A cell is either a word or a character.
  void cut_words() {
    cells_.clear();
    std::size_t size = 0;
    for (const std::string_view word : words_) size += word.size();
    // Damaged groups are best counted in characters, but must not come to a good row that way.
    const auto has_blank = [](std::string_view word) {
      return !word.ends_with(".0") && std::ranges::any_of(word, std::cref(kBlanks));
    };
    const bool damaged_groups =
        size > 2 * words_.size() && size != side_ && size != syntax_.cells &&
        (words_.size() <= syntax_.box_height || std::ranges::any_of(words_, has_blank));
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

  const std::string_view text_;
  const Syntax& syntax_;
  const std::size_t side_;
  const std::size_t bars_;
  const Words words_;
  Words cells_;
  Row row_;
};

// The commonest rows, "020905000" and "0 2 0 9 0 5 0 0 0", need none of the rules.
std::optional<Row> plain_row(std::string_view line, const Syntax& syntax) {
  const std::size_t step = line.size() == syntax.side ? 1 : 2;
  if (line.size() != step * (syntax.side - 1) + 1 || syntax.side == 1) return std::nullopt;
  const char blank = contains(line, ".") ? '.' : '0';
  Row row;
  row.cells.reserve(syntax.side);
  for (std::size_t at = 0; at < line.size(); at += step) {
    const bool is_cell = (line[at] >= '1' && line[at] <= '9') != (line[at] == blank);
    if (!is_cell || (step == 2 && at > 0 && line[at - 1] != ' ')) return std::nullopt;
    row.cells.emplace_back(1, line[at]);
  }
  row.unspaced = step == 1;
  row.likeness = Likeness::clear;
  return row;
}

}  // namespace

std::optional<int> number_in_label(std::string_view label, const Syntax& syntax) {
  static constexpr CharSet kDecoration("*:.");
  label = trim(label, kDecoration);
  if (label.size() >= 2 && (label[0] | ' ') == 'r') label.remove_prefix(1);
  const bool lettered = label.size() == 1 && is_letter(label[0]);
  const std::uint64_t number =
      lettered ? (label[0] | ' ') - 'a' + 1 : whole_number(label).value_or(UINT64_MAX);
  return number <= syntax.side ? std::optional<int>(number) : std::nullopt;
}

// Margins are taken for such only if they leave a whole row, or show better what is wrong with it.
Row read_row(std::string_view line, const Syntax& syntax) {
  if (auto row = plain_row(line, syntax)) return std::move(*row);
  line = without_remark(line, syntax);
  const std::string_view inner = without_margins(line, syntax);
  Row row = RowCutter(inner, syntax).cut();
  if (inner.size() == line.size()) return row;
  const std::string_view left = before(inner, line);
  const std::string_view right = after(inner, line);
  const bool enclosed = row.has_bars || right.find_first_of("]}") != right.npos;
  const bool has_words =
      std::ranges::any_of(left, is_letter) || syntax.has_prose(left) || syntax.has_prose(right);
  row.beside_words = has_words && (row.unspaced || !enclosed);
  if (is_whole(row, syntax) && (enclosed || !row.has_empty_field)) return row;
  Row entire = RowCutter(line, syntax).cut();
  const bool both_are_rows = entire.likeness == Likeness::clear && row.likeness == Likeness::clear;
  return enclosed && both_are_rows && (entire.fault || entire.has_empty_field) ? row : entire;
}

}  // namespace nonet::read

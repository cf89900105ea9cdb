#include "read/games/game_scanner.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "grid/bits.hpp"
#include "grid/houses.hpp"
#include "read/text/symbols.hpp"

namespace nonet::text {
namespace {

constexpr std::string_view kSavedData = "data=\"version:";
constexpr std::string_view kSimpleSudokuFrame = "*-----------*";

// Nine fields parted by commas, or else by spaces. A field has a cell's digits, if it has any.
bool read_marks_row(std::string_view row, std::span<DigitSet> cells) {
  Words fields;
  row.find(',') != row.npos ? split_fields(row, ',', fields) : split_words(row, kSpaces, fields);
  if (fields.size() == cells.size() + 1 && fields.back().empty()) fields.pop_back();
  if (fields.size() != cells.size()) return false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!std::ranges::all_of(trim(fields[i]), std::cref(kCellSymbols))) return false;
    for (const char c : fields[i]) cells[i].insert(value_of(c));
  }
  return true;
}

}  // namespace

void GameScanner::read(std::uint64_t number, std::string_view line, std::string_view line_break) {
  const std::string_view content = trim(line);
  if (read_opensudoku(number, content) || read_section(number, content) ||
      read_move(number, content)) {
    return;
  }
  if (is_hodoku_line(content)) {
    Draft draft;
    draft.line = number;
    read_hodoku_line(content, draft);
    return scanner_.add(draft);
  }
  if (content == kSimpleSudokuFrame && !opening_line_) opening_line_ = number;
  scanner_.read(number, without_cues(number, line), line_break);
}

// A whole file may be on one line, so it is read a tag at a time.
bool GameScanner::read_opensudoku(std::uint64_t number, std::string_view line) {
  if (open_tag_.empty() && line.find(kSavedData) == line.npos) return false;
  bool continued = !open_tag_.empty();
  const std::string text = std::exchange(open_tag_, {}).append(" ").append(line);
  for (std::string_view rest = text; !rest.empty(); continued = false) {
    const std::string_view tag = rest.substr(0, rest.find('<', 1));
    rest.remove_prefix(tag.size());
    const std::size_t start = tag.find(kSavedData);
    if (start == tag.npos) {
      scanner_.read(number, tag);
      continue;
    }
    const std::string_view data = tag.substr(start + kSavedData.size());
    if (data.find('"') == data.npos && rest.empty() && !continued) {
      open_tag_ = tag;
      start_line_ = number;
      break;
    }
    Draft draft;
    draft.line = continued ? start_line_ : number;
    read_opensudoku_data(data.substr(0, data.find('"')), draft);
    scanner_.add(draft);
  }
  return true;
}

// SadMan's sections end at the next heading, at a gap, or with their ninth row.
bool GameScanner::read_section(std::uint64_t number, std::string_view line) {
  const bool heading = line.starts_with('[') && line.ends_with(']') && has_prose(line);
  if (heading) {
    end_section();
    const std::string name = lower_case(line);
    const bool follows_puzzle = name == "[state]" || name == "[pencilmarks]" ||
                                name == "[colours]" || name == "[colors]" || name == "[solution]";
    if (follows_puzzle) scanner_.finish();
    if (name == "[puzzle]") opening_line_ = number;
    if (!follows_puzzle || !held_) return false;
    section_ = name == "[state]"         ? Section::state
               : name == "[pencilmarks]" ? Section::pencil_marks
                                         : Section::other;
    start_line_ = number;
    return true;
  }
  if (section_ == Section::none) return false;
  if (!line.empty() && line.find("---") == line.npos) section_rows_.emplace_back(line);
  if (section_rows_.size() == 9 || (line.empty() && !section_rows_.empty())) end_section();
  return true;
}

void GameScanner::end_section() {
  const Section section = std::exchange(section_, Section::none);
  const std::vector<std::string> rows = std::exchange(section_rows_, {});
  if (rows.empty()) return;
  if (section == Section::state) {
    std::string text;
    for (const std::string& row : rows) text.append(row).append("\n");
    const Parsed<Grid> state = parse(text);
    if (state.error) return fail(start_line_, "the [State] section: " + state.error->message);
    progress_.entries = state.puzzle;
  } else if (section == Section::pencil_marks) {
    const std::span<DigitSet> cells = progress_.written_marks().cells;
    for (std::size_t row = 0; row < 9; ++row) {
      if (row < rows.size() && read_marks_row(rows[row], cells.subspan(9 * row, 9))) continue;
      return fail(start_line_, "the [PencilMarks] section: row " + std::to_string(row + 1) +
                                   " is not nine cells parted by commas");
    }
  }
}

// Simple Sudoku's I004 enters 4 in cell 00, and E11008 strikes 8 from cell 11.
bool GameScanner::read_move(std::uint64_t number, std::string_view line) {
  if (line.size() < 2 || (line[0] != 'I' && line[0] != 'E') || !is_digit(line[1])) return false;
  const bool whole = is_number(line.substr(1)) && line.size() == (line[0] == 'I' ? 4 : 6);
  // Elsewhere, such a line is a title.
  if (!whole && !opening_line_ && !saved_game_) return false;
  scanner_.finish();
  if (!whole && !saved_game_) return false;
  if (!held_ || held_->layout == Layout::line) return false;
  saved_game_ = true;
  const int cell = whole ? 10 * value_of(line[1]) + value_of(line[2]) : kCells;
  if (cell >= kCells) {
    fail(number, "a move is like I004 or E11008, with a cell from 00 to 80");
  } else if (line[0] == 'I') {
    progress_.entries[cell] = value_of(line.back());
  } else {
    progress_.struck[cell].insert(value_of(line.back()));
  }
  return true;
}

// Without the `u` before each entry, SudoCue's row is one of pencil marks.
std::string GameScanner::without_cues(std::uint64_t number, std::string_view line) {
  std::string plain(line);
  if (line.find_first_not_of("0123456789u \t") != line.npos) return plain;
  Words cells;
  split_words(line, kSpaces, cells);
  if (cells.size() != 9) return plain;
  unsigned entered = 0;
  for (int i = 0; i < 9; ++i) {
    if (cells[i].size() != 2 || cells[i][0] != 'u') continue;
    entered |= 1U << i;
    plain[cells[i].data() - line.data()] = ' ';
  }
  cued_rows_.push_back({number, entered});
  return plain;
}

void GameScanner::take_cued_entries() {
  std::erase_if(cued_rows_, [this](CuedRow row) { return row.line < held_->line; });
  if (held_->kind != Kind::puzzle || cued_rows_.size() < 9 || cued_rows_[0].line != held_->line)
    return;
  for (int row = 0; row < 9; ++row) {
    for (const int column : bits_of(cued_rows_[row].entered)) {
      const int cell = cell_at(row, column);
      progress_.entries[cell] = std::exchange(held_->grid[cell], 0);
      if (held_->marks) (*held_->marks)[cell] = DigitSet::all();
    }
  }
}

void GameScanner::add(Draft& draft) {
  release();
  held_ = draft;
  saved_game_ = opening_line_ && *opening_line_ <= draft.line;
  if (saved_game_) opening_line_.reset();
  take_cued_entries();
}

void GameScanner::fail(std::uint64_t number, std::string why) {
  if (held_->kind != Kind::puzzle) return;
  held_->line = number;
  held_->fail(std::move(why));
}

void GameScanner::release() {
  if (!held_) return;
  std::exchange(progress_, {}).add_to(*held_);
  sink_(*held_);
  held_.reset();
}

// A saved game is not over until the next begins, however long its moves take to come.
void GameScanner::pause() {
  if (!saved_game_) release();
}

void GameScanner::finish() {
  end_section();
  if (!open_tag_.empty()) read_opensudoku(start_line_, "");
  scanner_.finish();
  release();
}

}  // namespace nonet::text

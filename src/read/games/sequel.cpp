#include "read/games/sequel.hpp"

#include <algorithm>
#include <utility>

#include "read/text/runs.hpp"
#include "variant/mask.hpp"

namespace nonet::read {

bool Sequel::read(std::uint64_t number, std::string_view line) {
  line_ = number;
  open_ |= line == "*-----------*" || (line.starts_with('[') && lower_case(line) == "[puzzle]");
  return read_section(line) || read_move(line);
}

// A section ends at a gap, with its last row, or at any line that is not all cells.
bool Sequel::read_section(std::string_view line) {
  if (section_ != Section::none) {
    if (contains(line, "---") || (line.empty() && rows_ == 0)) return true;
    if (!line.empty() && !syntax_.has_prose(line) && find_runs(line, syntax_).empty()) {
      if (Record* game = last_(); game != nullptr && section_ == Section::marks)
        read_marks(line, *game);
      if (++rows_ == syntax_.side) section_ = Section::none;
      return true;
    }
    end_section();
  }
  const std::string name = line.starts_with('[') ? lower_case(line) : "";
  if (!is_among(name, {"[pencilmarks]", "[colours]", "[colors]"}) || last_() == nullptr)
    return false;
  section_ = name == "[pencilmarks]" ? Section::marks : Section::colours;
  rows_ = 0;
  return false;  // It is a title too.
}

// A field for each cell, parted by commas or else by spaces, with the cell's digits if it has any.
void Sequel::read_marks(std::string_view line, Record& game) const {
  Words fields = contains(line, ",") ? fields_of(line, ',') : words_of(line);
  if (fields.size() == syntax_.side + 1 && fields.back().empty()) fields.pop_back();
  if (fields.size() != syntax_.side || game.puzzle.candidates.size() != syntax_.cells)
    return spoil_marks(game);
  game.progress.marks.resize(syntax_.cells);
  for (std::size_t cell = rows_ * syntax_.side; const std::string_view field : fields) {
    for (const char c : trim(field)) {
      const std::size_t digit = symbols_of(Alphabet::usual).substr(0, syntax_.side).find(c) + 1;
      if (digit == 0 && !kBlanks(c)) return spoil_marks(game);
      if (digit != 0) game.progress.marks[cell] |= variant::only(static_cast<int>(digit));
    }
    ++cell;
  }
}

void Sequel::spoil_marks(Record& game) const {
  game.progress.spoil("the [PencilMarks] section: row " + std::to_string(rows_ + 1) + " is not " +
                          counted(syntax_.side, "cell") + " parted by commas",
                      line_);
}

void Sequel::end_section() {
  if (std::exchange(section_, Section::none) != Section::marks || rows_ == 0) return;
  if (Record* game = last_()) spoil_marks(*game);
}

// I004 enters 4 in cell 00, and E11008 strikes 8 from cell 11.
bool Sequel::read_move(std::string_view line) {
  if (line.size() < 2 || (line[0] != 'I' && line[0] != 'E') || !is_digit(line[1])) return false;
  const bool whole = is_number(line.substr(1)) && line.size() == (line[0] == 'I' ? 4 : 6);
  if (syntax_.side != 9 || (!whole && (!open_ || line.size() > 9))) return false;  // A title.
  Record* const game = last_();
  if (game == nullptr || game->notation.layout == Layout::line) return false;
  open_ = true;
  Progress& progress = game->progress;
  const int cell = whole ? 10 * (line[1] - '0') + line[2] - '0' : kCells;
  const int digit = line.back() - '0';
  if (cell >= kCells) {
    progress.spoil("a move is like I004 or E11008, with a cell from 00 to 80", line_);
  } else if (line[0] == 'I') {
    progress.entries.resize(kCells);
    progress.entries[cell] = digit;
  } else if (digit != 0) {
    progress.struck.resize(kCells);
    progress.struck[cell] |= variant::only(digit);
  }
  return true;
}

}  // namespace nonet::read

// A line of HoDoKu's library, ":code:digits:CELLS:DELETED:...". In CELLS a plus before a digit
// makes it an entry. DELETED lists struck candidates as digit, row and column.
#include "grid/houses.hpp"
#include "read/text/syntax.hpp"
#include "variant/mask.hpp"

namespace nonet::read {
namespace {

constexpr std::size_t kCellsField = 3;
constexpr std::size_t kDeletedField = 4;

std::string_view find_hodoku(std::string_view line, const Syntax&) {
  line = trim(line);
  // After an id or a key, it is known by the code of its technique, such as ":0901".
  for (std::size_t at = 0; !line.starts_with(':');) {
    at = line.find(':', at + 1);
    if (at == line.npos || at + kCells > line.size()) return {};
    if (kSpaces(line[at - 1]) && is_number(line.substr(at + 1, 4))) line.remove_prefix(at);
  }
  const Words fields = fields_of(line, ':');
  const bool fits = fields.size() > kCellsField && fields[kCellsField].size() >= kCells / 2 &&
                    fields[1].size() + fields[2].size() < kCells / 2;
  // A table's next field may follow.
  const std::size_t last = line.rfind(':');
  return fits ? line.substr(0, line.find_first_of(",;\t\"'", last)) : std::string_view();
}

void read_hodoku_cells(std::string_view text, Record& record) {
  const auto is_figure = [](char c) { return c >= '1' && c <= '9'; };
  record.puzzle = Variant(9);
  int cell = 0;
  for (std::size_t i = 0; i < text.size(); ++i, ++cell) {
    const bool entered = text[i] == '+' && i + 1 < text.size() && is_figure(text[i + 1]);
    if (entered) ++i;
    if (kBlanks(text[i])) continue;
    if (!is_figure(text[i])) return record.fail(character_name(text.substr(i)) + " is not a cell");
    if (cell >= kCells) continue;
    if (!entered) {
      record.puzzle.give(cell, text[i] - '0');
      continue;
    }
    record.progress.entries.resize(kCells);
    record.progress.entries[cell] = text[i] - '0';
  }
  if (cell != kCells) record.fail(std::to_string(cell) + " cells, not 81");
}

void read_hodoku(std::string_view code, const Syntax&, Record& record) {
  const Words fields = fields_of(code, ':');
  read_hodoku_cells(fields[kCellsField], record);
  if (fields.size() <= kDeletedField) return;
  for (const std::string_view word : words_of(fields[kDeletedField])) {
    if (word.size() != 3 || word.find_first_not_of("123456789") != word.npos) {
      record.progress.problem = "a struck candidate is a digit, a row and a column, such as 311";
      return;
    }
    record.progress.struck.resize(kCells);
    record.progress.struck[cell_at(word[1] - '1', word[2] - '1')] |= variant::only(word[0] - '0');
  }
}

}  // namespace

extern const Format kHodoku = {find_hodoku, read_hodoku};

}  // namespace nonet::read

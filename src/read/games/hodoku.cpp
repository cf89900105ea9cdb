// In CELLS a plus before a digit makes it an entry. DELETED lists struck candidates as digit, row
// and column.

#include "grid/houses.hpp"
#include "read/games/progress.hpp"
#include "read/text/symbols.hpp"

namespace nonet::text {
namespace {

constexpr std::size_t kCellsField = 3;
constexpr std::size_t kDeletedField = 4;

Words hodoku_fields(std::string_view line) {
  Words fields;
  split_fields(trim(line), ':', fields);
  return fields;
}

std::string read_hodoku_cells(std::string_view text, Grid& givens, Grid& entries) {
  int cell = 0;
  for (std::size_t i = 0; i < text.size(); ++i, ++cell) {
    const bool entered = text[i] == '+' && i + 1 < text.size() && value_of(text[i + 1]) != 0;
    if (entered) ++i;
    if (!kCellSymbols(text[i])) return character_name(text.substr(i)) + " is not a cell";
    if (cell < kCells) (entered ? entries : givens)[cell] = value_of(text[i]);
  }
  return cell == kCells ? "" : std::to_string(cell) + " cells, not 81";
}

}  // namespace

bool is_hodoku_line(std::string_view line) {
  if (!trim(line).starts_with(':')) return false;
  const Words fields = hodoku_fields(line);
  return fields.size() > kCellsField && fields[kCellsField].size() >= kCells / 2 &&
         fields[1].size() + fields[2].size() < kCells / 2;
}

void read_hodoku_line(std::string_view line, Draft& draft) {
  const Words fields = hodoku_fields(line);
  Progress progress;
  const std::string fault = read_hodoku_cells(fields[kCellsField], draft.grid, progress.entries);
  if (!fault.empty()) return draft.fail(fault);
  Words deleted;
  if (fields.size() > kDeletedField) split_words(fields[kDeletedField], kSpaces, deleted);
  for (const std::string_view word : deleted) {
    if (word.size() != 3 || word.find_first_not_of("123456789") != word.npos) {
      return draft.fail("a struck candidate is a digit, a row and a column, such as 311");
    }
    progress.struck[cell_at(word[1] - '1', word[2] - '1')].insert(word[0] - '0');
  }
  progress.add_to(draft);
}

}  // namespace nonet::text

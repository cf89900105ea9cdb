// OpenSudoku's data="version: 3 ...". After its version and a line break, the data has some fields
// for each cell, each ended by a bar:
//
//   1      digit | marks, as "1,5," or "-" | editable
//   2, 3   digit | marks, as bits          | editable
//   4      digit | marks | more marks      | editable
//   5      digit | marks | more marks | colour | editable
#include <algorithm>

#include "grid/houses.hpp"
#include "read/text/syntax.hpp"

namespace nonet::read {
namespace {

constexpr std::string_view kVersionKey = "version:";
constexpr int kNewestVersion = 5;

std::optional<unsigned> number_up_to(unsigned most, std::string_view text) {
  const auto number = whole_number(text);
  return number && *number <= most ? std::optional<unsigned>(*number) : std::nullopt;
}

std::optional<unsigned> noted_digits(int version, std::string_view text) {
  if (version > 1) return number_up_to(DigitSet::all().bits(), text);
  if (text.find_first_not_of("123456789,-") != text.npos) return std::nullopt;
  DigitSet digits;
  for (const char c : text) digits.insert(c - '0');
  return digits.bits();
}

std::string_view find_opensudoku(std::string_view line, const Syntax&) {
  const std::size_t start = line.find(kVersionKey);
  if (start == line.npos) return {};
  const std::string_view data = line.substr(start, line.find('"', start) - start);
  const bool saved = before(data, line).ends_with("data=\"") || std::ranges::count(data, '|') > 2;
  return saved ? data : std::string_view();
}

void read_opensudoku(std::string_view code, const Syntax&, Record& record) {
  static constexpr CharSet kFieldEnds("| \t\r\n");
  std::string_view data = trim(code.substr(kVersionKey.size()));
  const int version = data.empty() ? 0 : data[0] - '0';
  if (version < 1 || version > kNewestVersion) {
    return record.fail("only versions 1 to 5 of OpenSudoku's games are known");
  }
  // The line break may be written as an entity, such as &#10;.
  data.remove_prefix(data.substr(1).starts_with('&') ? data.find(';') + 1 : 1);
  const Words fields = words_of(data, kFieldEnds);
  const std::size_t each = version <= 3 ? 3 : version;
  if (fields.size() != each * kCells) return record.fail("the game does not have 81 whole cells");
  record.puzzle = Variant(9);
  record.progress.entries.resize(kCells);
  for (int cell = 0; cell < kCells; ++cell) {
    const std::string_view* const own = &fields[each * cell];
    const auto digit = number_up_to(9, own[0]);
    const auto marks = noted_digits(version, own[1]);
    const auto more_marks = version >= 4 ? noted_digits(version, own[2]) : 0;
    const auto editable = number_up_to(1, own[each - 1]);
    if (!digit || !marks || !more_marks || !editable) {
      return record.fail("the game's " + cell_name(cell) + " is damaged");
    }
    if (*editable == 1) record.progress.entries[cell] = *digit;
    if (*editable == 0 && *digit != 0) record.puzzle.give(cell, static_cast<int>(*digit));
    if ((*marks | *more_marks) == 0) continue;
    record.progress.marks.resize(kCells);
    record.progress.marks[cell] = *marks | *more_marks;
  }
}

}  // namespace

extern const Format kOpenSudoku = {find_opensudoku, read_opensudoku};

}  // namespace nonet::read

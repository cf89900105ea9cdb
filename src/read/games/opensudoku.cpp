// After its version and a line break, the data has some fields for each cell, each ended by a bar:
//
//   1      digit | marks, as "1,5," or "-" | editable
//   2, 3   digit | marks, as bits          | editable
//   4      digit | marks | more marks      | editable
//   5      digit | marks | more marks | colour | editable

#include <charconv>

#include "grid/houses.hpp"
#include "read/games/progress.hpp"
#include "read/text/symbols.hpp"

namespace nonet::text {
namespace {

constexpr int kNewestVersion = 5;
constexpr CharSet kFieldEnds("| \t");

std::optional<unsigned> number_up_to(unsigned most, std::string_view text) {
  unsigned number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool good = error == std::errc() && end == text.data() + text.size() && number <= most;
  return good ? std::optional(number) : std::nullopt;
}

std::optional<DigitSet> noted_digits(int version, std::string_view text) {
  if (version > 1) {
    const auto bits = number_up_to(DigitSet::all().bits(), text);
    return bits ? std::optional(DigitSet::from_bits(*bits)) : std::nullopt;
  }
  if (text.find_first_not_of("123456789,-") != text.npos) return std::nullopt;
  DigitSet digits;
  for (const char c : text) digits.insert(value_of(c));
  return digits;
}

}  // namespace

void read_opensudoku_data(std::string_view data, Draft& draft) {
  data = trim(data);
  const int version = data.empty() ? 0 : value_of(data[0]);
  if (version == 0 || version > kNewestVersion) {
    return draft.fail("only versions 1 to 5 of OpenSudoku's games are known");
  }
  // The line break may be written as an entity, such as &#10;.
  data.remove_prefix(data.substr(1).starts_with('&') ? data.find(';') + 1 : 1);
  Words fields;
  split_words(data, kFieldEnds, fields);
  const std::size_t each = version <= 3 ? 3 : version;
  if (fields.size() != each * kCells) return draft.fail("the game does not have 81 whole cells");

  Progress progress;
  for (int cell = 0; cell < kCells; ++cell) {
    const std::string_view* const own = &fields[each * cell];
    const auto digit = number_up_to(9, own[0]);
    const auto marks = noted_digits(version, own[1]);
    const auto more_marks = version >= 4 ? noted_digits(version, own[2]) : DigitSet();
    const auto editable = number_up_to(1, own[each - 1]);
    if (!digit || !marks || !more_marks || !editable) {
      return draft.fail("the game's " + cell_name(cell) + " is damaged");
    }
    (*editable == 1 ? progress.entries : draft.grid)[cell] = *digit;
    const DigitSet noted = *marks | *more_marks;
    if (!noted.empty()) progress.written_marks()[cell] = noted;
  }
  progress.add_to(draft);
}

}  // namespace nonet::text

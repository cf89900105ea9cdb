#include "read/iss/item.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/lines.hpp"

namespace nonet::read::iss {
namespace {

constexpr std::size_t kLongestExcerpt = 40;

Words parts_between(std::string_view text, char separator) {
  Words parts;
  for (std::size_t end = 0; (end = text.find(separator)) != text.npos;
       text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::string in_quotes(std::string_view text) {
  return text.empty() ? "nothing" : '"' + printable(text, kLongestExcerpt) + '"';
}

// From 0. The letter a is the tenth.
int coordinate(char c) { return is_digit(c) ? c - '1' : is_letter(c) ? (c | ' ') - 'a' + 9 : -1; }

}  // namespace

bool starts_with_cell(std::string_view text) {
  return text.size() >= 4 && (text[0] | ' ') == 'r' && (text[2] | ' ') == 'c' &&
         coordinate(text[1]) >= 0 && coordinate(text[3]) >= 0;
}

Item::Item(std::string_view text, std::size_t below)
    : arguments(parts_between(text, '~')), lines_down(below), text_(text) {
  type = arguments[0];
  arguments.erase(arguments.begin());
}

void Item::fail(const std::string& why) {
  if (fault.empty()) fault = fmt::format(".{} {}", printable(text_, kLongestExcerpt), why);
}

std::string_view Item::take() { return is_spent() ? "" : arguments[next_++]; }

void Item::finish() {
  while (!is_spent()) {
    if (const auto extra = take(); !extra.empty()) fail("has no use for " + in_quotes(extra));
  }
}

int Item::number(std::string_view text) {
  int found = 1;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), found);
  if (error == std::errc() && end == text.data() + text.size()) return found;
  fail("has " + in_quotes(text) + " in place of a number");
  return 1;
}

std::vector<int> Item::numbers(std::string_view text) {
  std::vector<int> found;
  for (const std::string_view part : parts_between(text, '_')) found.push_back(number(part));
  return found;
}

int Item::cell(std::string_view text) {
  if (text.size() != 4 || !starts_with_cell(text)) {
    fail("has " + in_quotes(text) + " in place of a cell such as R1C2" +
         (size > 9 ? ", or R1Ca for column 10" : ""));
    return 0;
  }
  const auto found = variant::cell_at({coordinate(text[1]), coordinate(text[3])}, size);
  if (!found) fail(fmt::format("names {0}, which is outside the {1}x{1} grid", text, size));
  return found.value_or(0);
}

variant::Cells Item::take_cells(std::optional<std::string_view> end) {
  variant::Cells cells;
  while (!is_spent() && peek() != end) cells.push_back(cell(take()));
  take();
  if (cells.empty()) {
    fail("has no cells");
    cells.push_back(0);
  }
  return cells;
}

variant::Cells Item::take_row_or_column() {
  const std::string_view name = take();
  const bool is_row = name.starts_with('R') || name.starts_with('r');
  const bool is_column = name.starts_with('C') || name.starts_with('c');
  std::uint64_t line = is_row || is_column ? whole_number(name.substr(1)).value_or(0) : 0;
  if (line < 1 || line > static_cast<std::uint64_t>(size)) {
    fail("has " + in_quotes(name) + " in place of a row or column of the grid, such as R3 or C3");
    line = 1;
  }
  const int index = static_cast<int>(line) - 1;
  return is_row ? variant::ray({index, 0}, {0, 1}, size) : variant::ray({0, index}, {1, 0}, size);
}

}  // namespace nonet::read::iss

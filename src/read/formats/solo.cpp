// The game ids of Simon Tatham's Solo: PARAMS:GIVENS[,REGIONS][,CAGES,SUMS].
//
// PARAMS is HxW for boxes, or Nj for a jigsaw; then x for the diagonals and k for a killer. In
// GIVENS and SUMS a letter is 1 to 26 blanks. REGIONS and CAGES list walls.
#include <algorithm>
#include <charconv>

#include "read/formats/common/cages.hpp"
#include "read/text/links.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read {
namespace {

// Removes the number with which `text` starts, and returns it. It is -1 if there is none.
int take_number(std::string_view& text) {
  int number = -1;
  if (text.empty() || !is_digit(text[0])) return number;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr -
                     text.data());
  return number;
}

struct SoloParameters {
  int box_height = 0;  // For a jigsaw, the side.
  int box_width = 1;
  bool jigsaw = false;
  bool diagonal = false;
  bool killer = false;
};

std::optional<SoloParameters> solo_parameters(std::string_view text) {
  SoloParameters found = {take_number(text)};
  const bool boxed = text.size() > 1 && text[0] == 'x' && is_digit(text[1]);
  if (boxed) found.box_width = (eat(text, "x"), take_number(text));
  // The letters that follow these are the symmetry and the difficulty.
  const std::string_view rules = text.substr(0, text.find_first_not_of("jxk"));
  found.jigsaw = contains(rules, "j");
  found.diagonal = contains(rules, "x");
  found.killer = contains(rules, "k");
  const bool fits = found.box_height > 0 && found.box_width > 0 &&
                    found.box_height <= Variant::kLargest &&
                    found.box_width <= Variant::kLargest / found.box_height;
  return fits && (boxed || found.jigsaw) && text.size() < 10 ? std::optional(found) : std::nullopt;
}

// It may stand after the # of a link to the game's page.
std::string_view find_solo(std::string_view line, const Syntax&) {
  const auto in_word = [](char c) { return is_digit(c) || is_small_letter(c); };
  for (std::size_t colon = line.find(':'); colon != line.npos; colon = line.find(':', colon + 1)) {
    std::size_t start = colon;
    while (start > 0 && colon - start < 16 && in_word(line[start - 1])) --start;
    const auto parameters = solo_parameters(line.substr(start, colon - start));
    if (!parameters) continue;
    int commas = (parameters->jigsaw ? 1 : 0) + (parameters->killer ? 2 : 0);
    std::size_t end = colon + 1;
    while (end < line.size() &&
           (in_word(line[end]) || line[end] == '_' || (line[end] == ',' && commas-- > 0)))
      ++end;
    // "9x9:" may also be the label of a line of cells, or of a title.
    const std::string_view data = line.substr(colon + 1, end - colon - 1);
    const bool has_data =
        std::ranges::any_of(data, is_digit) && data.find_first_of("_abcdefz") != data.npos;
    if (has_data && data.size() >= 8 && line.substr(end).find_first_of(".:") != 0)
      return line.substr(start, end - start);
  }
  return {};
}

// Empty unless there is one for each cell.
std::vector<int> solo_numbers(std::string_view text, std::size_t cells) {
  std::vector<int> numbers;
  while (!text.empty() && numbers.size() <= cells) {
    if (is_digit(text[0])) {
      numbers.push_back(take_number(text));
      continue;
    }
    if (text[0] != '_') numbers.resize(numbers.size() + (text[0] - 'a' + 1));
    text.remove_prefix(1);
  }
  return numbers.size() == cells ? numbers : std::vector<int>();
}

// The edges between left and right neighbours, row by row; then those between upper and lower ones,
// column by column; then one that is always a wall. '_' is a wall, and a letter 1 to 25 open edges
// and then a wall. 'z' is 25 open edges alone.
std::vector<int> solo_groups(std::string_view text, int size) {
  const int across = size * (size - 1);
  std::vector<bool> open;
  for (const char c : text) {
    if (is_digit(c) || std::ssize(open) > 2 * across) return {};
    if (c != '_') open.resize(open.size() + std::min(c - 'a' + 1, 25), true);
    if (c != 'z') open.push_back(false);
  }
  if (std::ssize(open) != 2 * across + 1) return {};
  return groups_of(size, [&](int a, int b) -> bool {
    const auto [row, column] = variant::point_of(a, size);
    return open[b == a + 1 ? row * (size - 1) + column : across + column * (size - 1) + row];
  });
}

void read_solo(std::string_view id, const Syntax&, Record& record) {
  const std::size_t colon = id.find(':');
  const auto [height, width, jigsaw, diagonal, killer] = *solo_parameters(id.substr(0, colon));
  const int size = height * width;
  Variant& puzzle = record.puzzle = Variant(size);
  Words parts = fields_of(id.substr(colon + 1), ',');
  parts.resize(4);
  const auto damaged = [&](std::string_view part) {
    record.fail("in this id of Solo, the " + std::string(part) + " do not fit a grid of side " +
                std::to_string(size));
  };
  const std::vector<int> givens = solo_numbers(parts[0], puzzle.candidates.size());
  if (givens.empty() || std::ranges::max(givens) > size || std::ranges::min(givens) < 0)
    return damaged("givens");
  for (int cell = 0; cell < size * size; ++cell) {
    if (givens[cell] != 0) puzzle.give(cell, givens[cell]);
    puzzle.regions[cell] = cell / size / height * height + cell % size / width;
  }
  if (jigsaw) puzzle.regions = solo_groups(parts[1], size);
  if (puzzle.regions.empty()) return damaged("regions");
  if (diagonal) (void)variant::add_named_rule(puzzle, "diagonal");
  if (!killer) return;
  const std::vector<int> cages = solo_groups(parts[jigsaw ? 2 : 1], size);
  const std::vector<int> totals = solo_numbers(parts[jigsaw ? 3 : 2], givens.size());
  cages.empty() || totals.empty() ? damaged("cages") : add_cages(cages, totals, record);
}

}  // namespace

extern const Format kSolo = {find_solo, read_solo};

}  // namespace nonet::read

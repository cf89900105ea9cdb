// sudoku.coach's codes and links. After SCv7_32_ each character of 0-9a-v is five bits of JSON that
// is packed with zlib.
#include <algorithm>

#include "base/json.hpp"
#include "base/lz_string.hpp"
#include "read/bytes/decode.hpp"
#include "read/text/cells.hpp"
#include "read/text/links.hpp"
#include "variant/mask.hpp"

namespace nonet::read {
namespace {

constexpr std::string_view kCoachStart = "SCv7_32_";

std::string_view find_coach(std::string_view line, const Syntax&) {
  const std::string_view code = find_link(line, {"SCv"});
  const std::size_t at = code.find("SCv");
  return at != code.npos && code.size() > at + 24 && is_digit(code[at + 3]) ? code
                                                                            : std::string_view();
}

Unpacked unpack_coach(std::string_view code) {
  code.remove_prefix(code.find("SCv"));
  if (!eat(code, kCoachStart)) return {{}, "only version 7 of sudoku.coach's codes is known"};
  std::string bytes;
  unsigned bits = 0;
  int held = 0;
  for (const char c : code.substr(0, code.find_first_of("?&#/"))) {
    const std::size_t value = std::string_view("0123456789abcdefghijklmnopqrstuv").find(c);
    if (value == code.npos) return {{}, "this code of sudoku.coach is damaged"};
    bits = bits << 5 | value;
    held += 5;
    if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
  }
  return inflated(bytes);
}

// Numbers that are joined by '-', in which bit d is the digit d.
void read_coach_marks(std::string_view text, Record& record) {
  const Words numbers = fields_of(text, '-');
  if (numbers.size() != record.puzzle.candidates.size())
    return record.progress.spoil("the marks are not one for each cell");
  for (std::size_t cell = 0; cell < numbers.size(); ++cell) {
    const auto digits =
        (whole_number(numbers[cell]).value_or(0) >> 1) & variant::up_to(record.puzzle.size);
    if (digits == 0) continue;
    record.progress.marks.resize(numbers.size());
    record.progress.marks[cell] |= digits;
  }
}

// A number for each cell: in a list, joined by '-', or a character each.
void read_coach_regions(const Json& regions, Record& record) {
  std::vector<std::string> labels;
  for (const Json& label : elements_of(regions)) labels.push_back(text_of(label));
  const std::string_view text = string_of(regions);
  if (contains(text, "-")) {
    for (const std::string_view label : fields_of(text, '-')) labels.emplace_back(label);
  } else {
    for (const char label : text) labels.emplace_back(1, label);
  }
  if (labels.empty()) return std::ranges::fill(record.puzzle.regions, Variant::kNoRegion), void();
  if (labels.size() != record.puzzle.regions.size())
    return record.fail("the regions are not one for each cell");
  std::vector<std::string> seen;
  for (std::size_t cell = 0; cell < labels.size(); ++cell) {
    if (std::ranges::count(seen, labels[cell]) == 0) seen.push_back(labels[cell]);
    record.puzzle.regions[cell] =
        static_cast<int>(std::ranges::find(seen, labels[cell]) - seen.begin());
  }
}

void read_coach(std::string_view code, const Syntax&, Record& record) {
  const Unpacked json = unpack_coach(code);
  if (!json.problem.empty()) return record.fail(json.problem);
  const Json root = parse_json(json.text).value_or(Json());
  const int size = number_of(member(root, "gridSize")).value_or(9);
  const std::string_view givens = string_of(member(root, "givenDigits"));
  if (size < 1 || size > Variant::kLargest || std::ssize(givens) != size * size) {
    return record.fail("this code of sudoku.coach does not have a given or a blank for each cell");
  }
  const Syntax syntax(size);
  if (auto fault = read_symbols(givens, syntax, record))
    return record.fail(std::move(fault->message));
  for (const auto& [key, value] : members_of(root)) {
    if (key == "regions" && !value.is_null()) {
      read_coach_regions(value, record);
    } else if (is_unset(value) || is_among(key, {"gridSize", "givenDigits"})) {
      continue;
    } else if (key == "userDigits" && string_of(value).size() == syntax.cells) {
      record.progress.entries = digits_of(string_of(value), syntax);
    } else if (is_among(key, {"userCellCandidates", "userBoxCandidates"})) {
      read_coach_marks(string_of(value), record);
    } else if (!key.starts_with("user") &&
               !is_among(key, {"title", "author", "solution", "solutionDigits"})) {
      return record.fail("sudoku.coach's " + shown(key) + " may hold rules, and is not read");
    }
  }
}

}  // namespace

extern const Format kSudokuCoach = {find_coach, read_coach};

}  // namespace nonet::read

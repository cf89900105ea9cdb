#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/characters.hpp"
#include "read/maker/reading.hpp"
#include "variant/mask.hpp"

namespace nonet::read::maker {
namespace {

constexpr int kRegions = 1;
constexpr int kJavaScript = 1000;
constexpr int kRowsAndColumns = 2003;

int number_or(const Json& value, int usual) {
  return value.is_null() ? usual : number_of(value).value_or(-1);
}

int type_of(const Json& constraint) { return number_of(member(constraint, "type")).value_or(-1); }

// Returns what is wrong with the grid, if it is no Sudoku that nonet has.
std::string read_side(const Json& puzzle, bool has_rows_and_columns, int& size) {
  const Json& type = member(puzzle, "type");
  const bool is_custom = type == "custom";
  if (!is_custom && !type.is_null() && type != "sudoku")
    return "its type " + shown(type) + " is unknown";
  size = number_or(member(puzzle, is_custom ? "width" : "size"), 9);
  const int height = number_or(member(puzzle, "height"), is_custom ? 9 : size);
  const int least = number_or(member(puzzle, "minDigit"), 1);
  const int most = number_or(member(puzzle, "maxDigit"), is_custom ? 9 : size);
  if (size != height)
    return fmt::format("it is oblong, {} by {}, and must be square", height, size);
  if (size < 1 || size > Variant::kLargest) return "its side must be from 1 to 25";
  if (least != 1 || most != size) {
    return fmt::format("it has other digits, {} to {}, than 1 to {}", least, most, size);
  }
  return is_custom && !has_rows_and_columns ? "digits may repeat in its rows and columns" : "";
}

std::string read_givens(const Json& cells, Variant& puzzle) {
  if (!cells.is_null() && (!cells.is_array() || cells.size() > puzzle.candidates.size())) {
    return "its cells do not fit its size";
  }
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    const Json& value = member(cells[cell], "value");
    if (is_unset(member(cells[cell], "given")) || value.is_null()) continue;
    const int digit = number_of(value).value_or(0);
    if (digit < 1 || digit > puzzle.size) {
      return fmt::format("{} has {}, but the digits are 1 to {}",
                         variant::name_of(cell, puzzle.size), shown(value), puzzle.size);
    }
    puzzle.give(cell, digit);
  }
  return {};
}

// The first map gives the regions. Those of any other lie over them.
void read_regions(const Json& constraint, bool is_first, Reading& reading) {
  Variant& puzzle = reading.puzzle;
  const std::span<const Json> labels = reading.list(member(constraint, "regions"));
  if (labels.size() != puzzle.regions.size()) return reading.fail("needs a region for each cell");
  std::map<int, variant::Cells> regions;
  for (int cell = 0; cell < std::ssize(labels); ++cell) {
    if (labels[cell] != Variant::kNoRegion) regions[reading.number(labels[cell])].push_back(cell);
  }
  int next = 0;
  for (const auto& [label, cells] : regions) {
    if (is_first && std::ssize(cells) != puzzle.size) {
      return reading.fail(fmt::format("has a region of {} at {}, not of {}",
                                      counted(cells.size(), "cell"),
                                      variant::name_of(cells[0], puzzle.size), puzzle.size));
    }
    if (!is_first) reading.add({Rule::Kind::extra_region, cells});
    for (const int cell : is_first ? cells : variant::Cells()) puzzle.regions[cell] = next;
    ++next;
  }
}

// A key of a later version might change what a constraint means.
void check_keys(const Json& constraint, Reading& reading) {
  for (const auto& [key, value] : members_of(constraint)) {
    const bool is_known =
        is_among(key, {"type", "name", "style", "disabled", "solverIgnored", "regions", "groups",
                       "cells", "clues", "negative", "overrideNegativeRatios",
                       "overrideNegativeDifferences", "thermometers", "slow", "cages", "lines",
                       "minDifference", "singleRegionTotals", "bulbsWithArrows"});
    if (!is_known && !is_unset(value)) reading.fail("has the unknown key " + shown(key));
  }
}

void note_drawing(const Json& constraint, Reading& reading) {
  const auto has = [&](const char* key) { return !is_unset(member(constraint, key)); };
  if (!has("lines") && !has("cages") && !has("symbols")) return;
  const char* const shapes = has("lines") ? "lines" : has("cages") ? "cages" : "symbols";
  const std::string name = has("name") ? ' ' + shown(member(constraint, "name")) : "";
  reading.drawings.push_back(fmt::format("the drawn {}{}", shapes, name));
}

void read_constraint(const Json& constraint, Reading& reading) {
  const int type = reading.type = type_of(constraint);
  const bool is_fog = type == 4000 || type == 4001;
  if (type >= 2000 && type <= 2002) return note_drawing(constraint, reading);
  if (is_fog) return;
  if (type == kJavaScript) {
    return reading.fail(shown(member(member(constraint, "definition"), "name")) +
                        " is JavaScript, which nonet never runs; disable it, or type the puzzle as "
                        "ISS's text");
  }
  const bool is_read_apart = type == 0 || type == kRegions || type == kRowsAndColumns ||
                             type == kNonconsecutive || (type >= kDifference && type <= kPairSum);
  if (!is_read_apart && !read_lines(constraint, reading) && !read_marks(constraint, reading)) {
    reading.fail("is unknown, and cannot be left out");
  }
  check_keys(constraint, reading);
}

bool is_known_version(std::string_view version) {
  return is_among(version.substr(0, 4), {"1.2.", "1.3.", "1.4.", "1.5.", "1.6."});
}

Setting setting_of(const Json& puzzle, std::vector<std::string> drawings) {
  constexpr std::size_t kMostListed = 8;
  if (drawings.size() > kMostListed) {
    drawings.resize(kMostListed);
    drawings.emplace_back("more");
  }
  Setting setting = {.title = std::string(string_of(member(puzzle, "name"))),
                     .author = std::string(string_of(member(puzzle, "author"))),
                     .prose = std::string(trim(string_of(member(puzzle, "comment")), kWhiteSpace)),
                     .drawings = fmt::to_string(fmt::join(drawings, ", "))};
  if (!setting.prose.empty()) drawings.insert(drawings.begin(), "the prose in 'comment'");
  setting.passed_over = fmt::to_string(fmt::join(drawings, ", "));
  return setting;
}

}  // namespace

void Reading::fail(const std::string& why) {
  if (fault.empty()) fault = fmt::format("Sudoku Maker's constraint {} {}", type, why);
}

std::span<const Json> Reading::list(const Json& value) {
  if (!value.is_array() && !is_unset(value)) fail("has " + shown(value) + " in place of a list");
  return elements_of(value);
}

int Reading::number(const Json& value) {
  const auto found = number_of(value);
  if (!found) fail("has " + shown(value) + " in place of a number");
  return found.value_or(0);
}

int Reading::cell(const Json& value) {
  const int found = number(value);
  if (found < puzzle.size * puzzle.size) return found;
  fail("has a cell outside the grid");
  return 0;
}

variant::Cells Reading::cells(const Json& value) {
  variant::Cells found;
  for (const Json& each : list(value)) found.push_back(cell(each));
  return found;
}

std::vector<variant::Cells> Reading::lines(const Json& value) {
  std::vector<variant::Cells> found;
  for (const Json& line : list(value)) found.push_back(cells(line));
  std::erase(found, variant::Cells());
  return found;
}

std::vector<int> groups_in(const Json& constraint, Reading& reading) {
  std::vector<int> groups;
  for (const Json& group : reading.list(member(constraint, "groups"))) {
    groups.push_back(
        static_cast<int>(reading.number(group) >> 1 & variant::up_to(reading.puzzle.size)));
  }
  return groups;
}

void read_document(const Json& root, Record& record) {
  const Json& puzzle = member(root, "puzzle");
  const Json& version = member(root, "formatVersion");
  const Json& listed = member(puzzle, "constraints");
  if (!puzzle.is_object() || (!listed.is_array() && !listed.is_null())) {
    return record.fail("this link holds no puzzle of Sudoku Maker");
  }
  if (!is_known_version(string_of(version))) {
    return record.fail("Sudoku Maker's format " + shown(version) +
                       " is unknown; 1.2 to 1.6 are read");
  }
  std::vector<const Json*> constraints;
  for (const Json& constraint : elements_of(listed)) {
    if (is_unset(member(constraint, "disabled"))) constraints.push_back(&constraint);
  }
  const auto is_rows_and_columns = [](const Json* c) { return type_of(*c) == kRowsAndColumns; };
  int size = 0;
  std::string fault =
      read_side(puzzle, std::ranges::any_of(constraints, is_rows_and_columns), size);
  if (fault.empty()) fault = read_givens(member(puzzle, "cells"), record.puzzle = Variant(size));
  if (!fault.empty()) return record.fail("this grid of Sudoku Maker cannot be read: " + fault);

  Reading reading = {record.puzzle, kRegions};
  std::ranges::fill(record.puzzle.regions, Variant::kNoRegion);
  for (bool is_first = true; const Json* constraint : constraints) {
    if (type_of(*constraint) != kRegions) continue;
    read_regions(*constraint, std::exchange(is_first, false), reading);
  }
  for (const Json* constraint : constraints) read_constraint(*constraint, reading);
  read_edges(constraints, reading);
  if (!reading.fault.empty()) return record.fail(reading.fault);
  record.setting = setting_of(puzzle, reading.drawings);
  record.notation.form = Notation::Form::link;
}

}  // namespace nonet::read::maker

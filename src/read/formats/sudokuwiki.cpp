// SudokuWiki's links and packed boards. The facts are from BlueAnt1/puzzle-coding.
//
// A packed board is a type, the side in base 36, the version B, and then a base-36 number for each
// cell. From the lowest bit:
//
//   10 bits   0 empty; 1 to 9 a given; 10 to 18 an entry; or 18 plus a bit for each mark
//    6 bits   for a killer: the total, in a cage's first cell
//    3 bits   for a killer: the cage's colour
//   the rest  for a jigsaw: the region
#include <algorithm>
#include <charconv>

#include "read/formats/common/cages.hpp"
#include "read/text/cells.hpp"
#include "read/text/links.hpp"
#include "variant/mask.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read {
namespace {

constexpr std::size_t kBoardHeader = 3;

std::size_t cell_width(char type) {
  const std::size_t at = std::string_view("SXWJLM").find(type);
  return at == std::string_view::npos ? 0 : std::max<std::size_t>(at, 2);
}

bool is_packed_board(std::string_view word) {
  return word.size() > kBoardHeader + kCells && cell_width(word[0]) > 0 &&
         word.substr(1, 2) == "9B";
}

std::string_view find_sudokuwiki(std::string_view line, const Syntax&) {
  const std::string_view link = find_link(line, {"sudokuwiki.org/"});
  if (!parameter(link, "bd").empty()) return link;
  if (line.size() <= kCells || !contains(line, "9B")) return {};
  const Words words = stretches_of(line, [](char c) { return is_digit(c) || is_letter(c); });
  const auto packed = std::ranges::find_if(words, is_packed_board);
  return packed == words.end() ? std::string_view() : *packed;
}

void read_packed_cell(unsigned value, int cell, Record& record) {
  if (value > 18) {
    record.progress.marks.resize(kCells);
    record.progress.marks[cell] = (value - 18) & variant::up_to(9);
  } else if (value > 9) {
    record.progress.entries.resize(kCells);
    record.progress.entries[cell] = value - 9;
  } else if (value > 0) {
    record.puzzle.give(cell, static_cast<int>(value));
  }
}

void read_packed_board(std::string_view board, Record& record) {
  const char type = board[0];
  const std::size_t width = cell_width(type);
  if (board.size() != kBoardHeader + width * kCells) {
    return record.fail("this board of SudokuWiki has " + counted(board.size(), "character") +
                       ", not " + std::to_string(kBoardHeader + width * kCells));
  }
  const bool killer = type == 'L' || type == 'M';
  std::vector<int> colours(kCells);
  std::vector<int> totals(kCells);
  for (int cell = 0; cell < kCells; ++cell) {
    const char* const start = &board[kBoardHeader + width * cell];
    unsigned number = 0;
    if (std::from_chars(start, start + width, number, 36).ptr != start + width) {
      return record.fail("this board of SudokuWiki is damaged at " + variant::name_of(cell, 9));
    }
    read_packed_cell(number & 1023, cell, record);
    totals[cell] = static_cast<int>(number >> 10 & 63);
    colours[cell] = static_cast<int>(number >> 16 & 7);
    if (type == 'J' || type == 'M')
      record.puzzle.regions[cell] = static_cast<int>(number >> (killer ? 19 : 10));
  }
  const auto same_colour = [&](int a, int b) { return colours[a] == colours[b]; };
  if (killer) add_cages(groups_of(9, same_colour), totals, record);
  if (type == 'X' || type == 'W')
    (void)variant::add_named_rule(record.puzzle, type == 'X' ? "diagonal" : "windoku");
}

// An older link has only the givens, and the name of its page tells the rule.
void read_older_link(std::string_view link, std::string_view board, Record& record) {
  const std::string_view path = link.substr(0, link.find('?'));
  const std::string page = lower_case(path.substr(path.rfind('/') + 1));
  const std::string_view name = std::string_view(page).substr(0, page.find('.'));
  if (!is_among(name, {"", "sudoku", "sudokux", "windoku", "print_sudoku", "printable"})) {
    return record.fail(
        "the rules of SudokuWiki's page " + page +
        " cannot be read from this link; use its packed link, which has bd=J9B or L9B");
  }
  if (board.size() != kCells)
    return record.fail("the board of this link has " + counted(board.size(), "cell") + ", not 81");
  if (auto fault = read_symbols(board, Syntax(), record))
    return record.fail(std::move(fault->message));
  if (name == "sudokux" || name == "windoku") {
    (void)variant::add_named_rule(record.puzzle, name == "sudokux" ? "diagonal" : "windoku");
  }
}

void read_sudokuwiki(std::string_view code, const Syntax&, Record& record) {
  const std::string_view board = is_packed_board(code) ? code : parameter(code, "bd");
  record.puzzle = Variant(9);
  is_packed_board(board) ? read_packed_board(board, record) : read_older_link(code, board, record);
}

}  // namespace

extern const Format kSudokuwiki = {find_sudokuwiki, read_sudokuwiki};

}  // namespace nonet::read

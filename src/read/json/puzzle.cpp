#include "read/json/puzzle.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "grid/houses.hpp"
#include "read/text/likeness.hpp"
#include "read/text/one_line.hpp"
#include "read/text/runs.hpp"

namespace nonet::formats {
namespace {

using text::Draft;
using Type = JsonNode::Type;

// A string of this length or more is a whole puzzle, and a shorter one a row or a cell.
constexpr std::size_t kLongString = 24;

bool is_long_string(const JsonNode& value) { return value.string().size() >= kLongString; }

bool is_cell(const JsonNode& value) { return !value.is_container() && value.string().size() <= 2; }

bool is_row(const JsonNode& value) {
  if (value.is(Type::string)) return !is_long_string(value) && !text::has_prose(value.text);
  const auto& cells = value.children;
  const auto is_whole_grid = [](const JsonNode& cell) {
    return is_long_string(cell) || cell.children.size() >= 9;
  };
  return value.is(Type::array) && !cells.empty() && cells.size() < kLongString &&
         is_cell(cells[0]) && std::ranges::none_of(cells, is_whole_grid);
}

bool is_board(const JsonNode& value) {
  const auto parts = std::ranges::count_if(
      value.children, [](const JsonNode& part) { return is_cell(part) || is_row(part); });
  return value.is(Type::array) && 2 * parts > std::ssize(value.children);
}

std::optional<std::uint8_t> digit_of(const JsonNode& cell) {
  if (cell.is(Type::null)) return 0;
  if (cell.is_container()) return std::nullopt;
  std::string_view symbol = text::trim(cell.text);
  const bool is_float = cell.is(Type::number) && symbol.substr(1).starts_with('.');
  if (is_float && symbol.find_first_not_of('0', 2) == symbol.npos) symbol = symbol.substr(0, 1);
  if (symbol.empty() || symbol == "-") return 0;
  if (symbol.size() == 1 && text::kCellSymbols(symbol[0])) return text::value_of(symbol[0]);
  return std::nullopt;
}

// Reads cells into the grid, from cell `first` on.
void read_cells(const std::vector<JsonNode>& cells, int first, Draft& draft) {
  for (int cell = first; const JsonNode& value : cells) {
    const auto digit = digit_of(value);
    if (!digit) {
      return draft.fail(cell_name(cell) + ": " + written_as_json(value).substr(0, kLongString) +
                        " is not a digit or a blank");
    }
    draft.grid[cell++] = *digit;
  }
}

// A row that is written as a string, as its cells.
std::vector<JsonNode> cells_of(std::string_view row) {
  std::vector<JsonNode> cells;
  for (const char symbol : row) {
    if (row.size() == 9 || (symbol != ' ' && symbol != '|' && symbol != ',')) {
      cells.push_back({.type = Type::string, .text = std::string(1, symbol)});
    }
  }
  return cells;
}

void read_board(const std::vector<JsonNode>& board, Draft& draft) {
  const std::size_t size = board.size();
  if (std::ranges::all_of(board, is_cell)) {
    if (size != kCells) return draft.fail(text::counted(size, "cell") + ", not 81");
    return read_cells(board, 0, draft);
  }
  if (size != 9) {
    const bool square =
        size > 1 && board[0].children.size() == size && board.back().children.size() == size;
    return draft.fail(square ? text::other_board(size)
                             : "the grid has " + text::counted(size, "row") + ", not 9");
  }
  for (int row = 0; row < 9 && draft.kind == text::Kind::puzzle; ++row) {
    const std::vector<JsonNode> spelt = cells_of(board[row].string());
    const std::vector<JsonNode>& cells = board[row].is(Type::array) ? board[row].children : spelt;
    if (cells.size() != 9) {
      return draft.fail("row " + std::to_string(row + 1) + " has " +
                        text::counted(cells.size(), "cell") + ", not 9");
    }
    read_cells(cells, 9 * row, draft);
  }
}

}  // namespace

bool is_single(const JsonNode& value) { return !value.is_container() || is_board(value); }

bool looks_like_puzzle(const JsonNode& value) {
  constexpr std::size_t kSmallestBoard = 4;
  if (value.is(Type::string)) {
    return text::could_hold_run(value.text) ||
           (value.text.size() >= kCells &&
            (text::holds_a_puzzles_cells(value.text) || parse_marks(value.text)));
  }
  const auto& parts = value.children;
  if (parts.size() < kSmallestBoard || !is_board(value)) return false;
  const auto is_spelt_row = [](const JsonNode& part) {
    return cells_of(part.string()).size() == 9;
  };
  return parts.size() == kCells || parts[0].children.size() >= kSmallestBoard ||
         (parts.size() == 9 && std::ranges::all_of(parts, is_spelt_row));
}

void read_json_puzzle(const JsonNode& value, Draft& draft) {
  if (is_board(value)) return read_board(value.children, draft);
  if (value.is(Type::string)) return text::read_field(value.text, draft);
  draft.fail(value.is(Type::number) ? "a number cannot hold 81 cells; put them in quotes"
                                    : "a puzzle must be a string or an array of rows");
}

Grid givens_of(const JsonNode& value) {
  Draft draft;
  read_json_puzzle(value, draft);
  return draft.kind == text::Kind::puzzle ? draft.grid : Grid();
}

}  // namespace nonet::formats

#include "read/json/puzzle.hpp"

#include <algorithm>

#include "read/json/fpuzzles.hpp"
#include "read/text/cells.hpp"
#include "read/text/field.hpp"
#include "read/text/likeness.hpp"
#include "read/text/runs.hpp"
#include "variant/geometry.hpp"

namespace nonet::read {
namespace {

// A list of this many cells is a whole puzzle, and a shorter one a row.
std::size_t longer_than_a_row(const Syntax& syntax) {
  return std::min(std::max<std::size_t>(24, 2 * syntax.side), syntax.cells);
}

// The same for a string, in which a row may have spaces and bars.
bool is_long_string(const Json& value, const Syntax& syntax) {
  return string_of(value).size() >= std::min(8 * syntax.side / 3, syntax.cells);
}

bool is_json_cell(const Json& value) {
  return !value.is_structured() && string_of(value).size() <= 2;
}

bool is_json_row(const Json& value, const Syntax& syntax) {
  if (value.is_string())
    return !is_long_string(value, syntax) && !syntax.has_prose(string_of(value));
  const auto cells = elements_of(value);
  const auto is_whole_grid = [&](const Json& cell) {
    return is_long_string(cell, syntax) || (cell.is_structured() && cell.size() >= syntax.side);
  };
  return !cells.empty() && cells.size() < longer_than_a_row(syntax) && is_json_cell(cells[0]) &&
         std::ranges::none_of(cells, is_whole_grid);
}

bool is_board(const Json& value, const Syntax& syntax) {
  const std::size_t parts = std::ranges::count_if(elements_of(value), [&](const Json& part) {
    return is_json_cell(part) || is_json_row(part, syntax);
  });
  return value.is_array() && 2 * parts > value.size();
}

// The cells of a row that is an array or a string, or of a whole board, as words.
std::vector<std::string> words_in(const Json& row, const Syntax& syntax) {
  static constexpr CharSet kBetween(" |,");
  std::vector<std::string> words;
  for (const Json& cell : elements_of(row)) {
    const auto number = number_of(cell);
    words.emplace_back(cell.is_null() ? "" : number ? std::to_string(*number) : text_of(cell));
    words.back() = std::string(trim(words.back()));
  }
  const std::string_view text = string_of(row);
  if (const Words apart = words_of(text, kBetween); apart.size() == syntax.side) {
    return {apart.begin(), apart.end()};
  }
  for (const char c : text) {
    if (text.size() == syntax.side || !kBetween(c)) words.emplace_back(c == ' ' ? 0 : 1, c);
  }
  return words;
}

void read_board(const Json& board, const Syntax& syntax, Record& record) {
  std::vector<std::string> cells;
  const std::size_t size = board.size();
  if (size == syntax.cells || std::ranges::all_of(elements_of(board), is_json_cell)) {
    if (size != syntax.cells) return record.fail(counted(size, "cell") + syntax.not_cells());
    cells = words_in(board, syntax);
  } else if (size != syntax.side) {
    const bool square = size > 1 && elements_of(board[0]).size() == size &&
                        elements_of(board.back()).size() == size;
    return record.fail(square ? syntax.other_board(size)
                              : "the grid has " + counted(size, "row") + syntax.not_side());
  }
  for (std::size_t row = 0; cells.size() < syntax.cells; ++row) {
    const std::vector<std::string> more = words_in(board[row], syntax);
    if (more.size() != syntax.side) {
      return record.fail("row " + std::to_string(row + 1) + " has " + counted(more.size(), "cell") +
                         syntax.not_side());
    }
    cells.insert(cells.end(), more.begin(), more.end());
  }
  for (int cell = 0; std::string & word : cells) {
    if (word == "-") word = ".";
    if (check_cell(word, syntax) || (syntax.side <= 9 && word.size() > 1)) {
      return record.fail(variant::name_of(cell, static_cast<int>(syntax.side)) + ": " +
                         word.substr(0, 24) + " is not a digit or a blank");
    }
    ++cell;
  }
  read_cells(cells, syntax, record);
  if (record.notation.alphabet == Alphabet::numbers) record.notation.alphabet = Alphabet::usual;
}

}  // namespace

bool is_single(const Json& value, const Syntax& syntax) {
  return !value.is_structured() || is_board(value, syntax) || is_fpuzzles(value);
}

bool looks_like_puzzle(const Json& value, const Syntax& syntax) {
  constexpr std::size_t kSmallestBoard = 4;
  if (value.is_object()) return is_fpuzzles(value);
  if (const std::string_view text = string_of(value); !text.empty()) {
    if (could_hold_run(text, syntax)) return true;
    return text.size() >= syntax.cells &&
           (holds_a_puzzles_cells(text, syntax) || !givens_of(value, syntax).empty());
  }
  const auto parts = elements_of(value);
  if (parts.size() < kSmallestBoard || !is_board(value, syntax)) return false;
  const auto is_spelt_row = [&](const Json& part) {
    return part.is_string() && words_in(part, syntax).size() == syntax.side;
  };
  return parts.size() == syntax.cells || elements_of(parts[0]).size() >= kSmallestBoard ||
         (parts.size() == syntax.side && std::ranges::all_of(parts, is_spelt_row));
}

void read_json_puzzle(const Json& value, const Syntax& syntax, Record& record) {
  if (is_fpuzzles(value)) return read_fpuzzles(value, record);
  if (is_board(value, syntax)) return read_board(value, syntax, record);
  if (value.is_string()) return read_field(string_of(value), syntax, record);
  record.fail(value.is_number() || value.is_binary()
                  ? "a number cannot hold " + counted(syntax.cells, "cell") + "; put them in quotes"
                  : "a puzzle must be a string or an array of rows");
}

Digits givens_of(const Json& value, const Syntax& syntax) {
  Record record;
  read_json_puzzle(value, syntax, record);
  return record.is_puzzle() ? record.puzzle.givens() : Digits();
}

}  // namespace nonet::read

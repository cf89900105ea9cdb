#include "formats/read/json_records.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "grid/houses.hpp"
#include "text/columns.hpp"
#include "text/one_line.hpp"
#include "text/row.hpp"
#include "text/runs.hpp"

namespace nonet::formats {
namespace {

using JsonValue = nlohmann::json;
using text::Draft;
using text::Role;

// A string of this length or more is a whole puzzle, and a shorter one a row or a cell.
constexpr std::size_t kLongString = 24;

std::string_view text_of(const JsonValue& value) {
  return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : "";
}

std::string written(const JsonValue& value) {
  return value.dump(-1, ' ', false, JsonValue::error_handler_t::replace);
}

bool is_cell(const JsonValue& value) { return value.is_primitive() && text_of(value).size() <= 2; }

bool is_row(const JsonValue& value) {
  if (value.is_string())
    return text_of(value).size() < kLongString && !text::has_prose(text_of(value));
  return value.is_array() && value.size() < kLongString && !value.empty() && is_cell(value[0]);
}

// Whether an array is one board, good or bad, and not a list of puzzles.
bool is_board(const JsonValue& array) {
  const auto parts = std::ranges::count_if(
      array, [](const JsonValue& part) { return is_cell(part) || is_row(part); });
  return 2 * static_cast<std::size_t>(parts) > array.size();
}

std::optional<std::uint8_t> digit_of(const JsonValue& cell) {
  if (cell.is_null()) return 0;
  if (cell.is_number()) {
    const auto number = cell.get<double>();
    if (number >= 0 && number <= 9 && number == static_cast<int>(number)) return number;
  } else if (cell.is_string()) {
    const std::string_view symbol = text::trim(text_of(cell));
    if (symbol.empty()) return 0;
    if (symbol.size() == 1 && text::kCellSymbols(symbol[0])) return text::value_of(symbol[0]);
  }
  return std::nullopt;
}

// Reads an array of cells into the grid, from cell `first` on.
void read_cells(const JsonValue& cells, int first, Draft& draft) {
  for (int cell = first; const JsonValue& value : cells) {
    const auto digit = digit_of(value);
    if (!digit) {
      const std::string shown = value.dump(-1, ' ', true, JsonValue::error_handler_t::replace);
      return draft.fail(cell_name(cell) + ": " + shown.substr(0, kLongString) +
                        " is not a digit or a blank");
    }
    draft.grid[cell++] = *digit;
  }
}

// A row that is written as a string, as an array of its cells.
JsonValue cells_of(std::string_view row) {
  JsonValue cells = JsonValue::array();
  for (const char symbol : row) {
    if (row.size() == 9 || (symbol != ' ' && symbol != '|' && symbol != ','))
      cells.push_back(std::string(1, symbol));
  }
  return cells;
}

void read_board(const JsonValue& board, Draft& draft) {
  if (std::ranges::all_of(board, is_cell)) {
    if (board.size() != kCells) return draft.fail(text::counted(board.size(), "cell") + ", not 81");
    return read_cells(board, 0, draft);
  }
  if (board.size() != 9) {
    const bool square =
        board[0].size() == board.size() && board.back().size() == board.size() && board.size() > 1;
    return draft.fail(square ? text::other_board(board.size())
                             : "the grid has " + text::counted(board.size(), "row") + ", not 9");
  }
  for (int row = 0; row < 9 && draft.kind == text::Kind::puzzle; ++row) {
    const JsonValue spelt = cells_of(text_of(board[row]));
    const JsonValue& cells = board[row].is_array() ? board[row] : spelt;
    if (cells.size() != 9) {
      return draft.fail("row " + std::to_string(row + 1) + " has " +
                        text::counted(cells.size(), "cell") + ", not 9");
    }
    read_cells(cells, 9 * row, draft);
  }
}

void read_string(std::string_view string, Draft& draft) {
  if (const auto kind = text::kind_held_by(string)) {
    draft.kind = *kind;
  } else if (string.size() == kCells || string.size() == text::kMarksSize) {
    if (!text::OneLineReader().read(string, draft)) draft.fail(text::diagnose(string).message);
  } else if (const Parsed<Marks> parsed = parse_marks(string)) {
    draft.set_marks(parsed.puzzle);
  } else {
    draft.fail(parsed.error->message);
  }
}

bool is_puzzle(const JsonValue& value) {
  return value.is_array() ? is_board(value) : !value.is_object();
}

void read_puzzle(const JsonValue& value, Draft& draft) {
  if (value.is_array() && is_board(value)) return read_board(value, draft);
  if (value.is_string()) return read_string(text_of(value), draft);
  draft.fail(value.is_number() ? "a number cannot hold 81 cells; put them in quotes"
                               : "a puzzle must be a string or an array of rows");
}

// Whether a member with a name that says nothing is plainly meant as a puzzle.
bool looks_like_puzzle(const JsonValue& value) {
  if (value.is_array()) {
    return is_board(value) &&
           (value.size() == kCells || (value.size() >= 4 && value[0].size() >= 4));
  }
  Draft unused;
  return text::OneLineReader().read(text_of(value), unused);
}

class Walker {
 public:
  Walker(std::uint64_t line, bool keep_text, const text::Sink& sink)
      : line_(line), keep_text_(keep_text), sink_(sink) {}

  // Finds puzzles wherever they are. What is `due` to be a puzzle is unreadable if it is not.
  void walk(const JsonValue& value, bool due) {
    const std::size_t before = records_;
    if (value.is_object()) {
      walk_object(value);
    } else if (due ? is_puzzle(value) : looks_like_puzzle(value)) {
      hand_out(value, value, {});
    } else if (value.is_array()) {
      for (const JsonValue& element : value) walk(element, due || records_ > before);
    }
    if (due && records_ == before && !value.is_array()) refuse("this JSON object holds no puzzle");
  }

  void refuse(const std::string& why) {
    draft_.restart(line_);
    draft_.fail(why);
    if (keep_text_) draft_.text = "unreadable\n";
    finish_record();
  }

 private:
  using Members = std::array<const JsonValue*, static_cast<int>(Role::other) + 1>;
  static const JsonValue* member(const Members& members, Role role) {
    return members[static_cast<int>(role)];
  }

  void walk_object(const JsonValue& object) {
    Members members{};
    for (const auto& [name, value] : object.items()) {
      const JsonValue*& slot = members[static_cast<int>(text::role_of(name))];
      if (!value.is_null() && (slot == nullptr || !looks_like_puzzle(*slot))) slot = &value;
    }
    if (object.contains("id") && member(members, Role::source) == nullptr) {
      members[static_cast<int>(Role::source)] = &object["id"];
    }
    const JsonValue* status = member(members, Role::status);
    const bool has_puzzle = member(members, Role::puzzle) != nullptr;
    if (status != nullptr && text::kind_of_row(text_of(*status), has_puzzle)) {
      return hand_out(object, *status, members);
    }
    const JsonValue* result = member(members, Role::result);
    const JsonValue* named = status != nullptr && result != nullptr && looks_like_puzzle(*result)
                                 ? result
                                 : member(members, Role::puzzle);
    if (named != nullptr && looks_like_puzzle(*named)) return hand_out(object, *named, members);

    const std::size_t before = records_;
    for (const auto& [name, value] : object.items()) {
      if (text::role_of(name) == Role::answer) continue;
      looks_like_puzzle(value) ? hand_out(object, value, members) : walk(value, false);
    }
    if (records_ == before && named != nullptr && is_puzzle(*named))
      hand_out(object, *named, members);
  }

  void hand_out(const JsonValue& whole, const JsonValue& puzzle, const Members& members) {
    draft_.restart(line_);
    read_puzzle(puzzle, draft_);
    if (const JsonValue* answer = member(members, Role::answer);
        answer != nullptr && *answer != JsonValue("") && draft_.kind == text::Kind::puzzle) {
      Draft solution;
      read_puzzle(*answer, solution);
      draft_.answer = solution.grid;
      if (solution.kind != text::Kind::puzzle) draft_.spoil_answer(solution.problem);
    }
    if (const JsonValue* source = member(members, Role::source)) {
      draft_.source = source->is_string() ? std::string(text_of(*source)) : written(*source);
    }
    // A source is part of one line, which the other layouts rely on.
    std::ranges::replace_if(draft_.source, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    // An object with several puzzles is copied for the first alone, or its size would be squared.
    if (keep_text_) draft_.text = written(&whole == copied_ ? puzzle : whole) + '\n';
    if (&whole == copied_) draft_.source.clear();
    copied_ = &whole;
    finish_record();
  }

  void finish_record() {
    ++records_;
    sink_(draft_.record());
  }

  const std::uint64_t line_;
  const bool keep_text_;
  const text::Sink& sink_;
  Draft draft_;
  const JsonValue* copied_ = nullptr;
  std::size_t records_ = 0;
};

}  // namespace

void read_json_value(std::string_view json, std::uint64_t line, bool optional, bool keep_text,
                     const text::Sink& sink) {
  const JsonValue value = JsonValue::parse(json, nullptr, /*allow_exceptions=*/false);
  if (value.is_discarded()) return Walker(line, keep_text, sink).refuse("this is not valid JSON");
  if (!keep_text || text::trim(json).find_first_of("\r\n") != json.npos) {
    return Walker(line, keep_text, sink).walk(value, !optional);
  }
  // A value on one line that is one record is copied as it was written.
  std::size_t records = 0;
  const text::Sink count = [&](const text::Record&) { ++records; };
  Walker(line, false, count).walk(value, !optional);
  const std::string verbatim = std::string(json) + '\n';
  const text::Sink copy = [&](text::Record record) {
    if (records == 1) record.text = verbatim;
    sink(record);
  };
  Walker(line, true, copy).walk(value, !optional);
}

}  // namespace nonet::formats

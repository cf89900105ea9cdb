// The library's calls that read one puzzle.
#include "puzzle/plain_line.hpp"
#include "read/text/reader.hpp"
#include "variant/geometry.hpp"

namespace nonet {
namespace {

Record only_record(std::string_view text, int size) {
  std::optional<Record> record = read::TextReader(text, {read::Syntax(size)}).read_only_record();
  if (!record) record.emplace(Record{1}).fail(std::string(read::kNoPuzzleFound));
  return std::move(*record);
}

ParseError error_in(const Record& record) { return {record.line, record.column, record.fault()}; }

}  // namespace

Parsed<Grid> parse(std::string_view text) {
  if (Grid grid; text.size() == kCells && read_plain_line(&text.front(), grid)) return {grid, {}};
  Record record = only_record(text, 0);
  if (record.is_puzzle() && has_pencil_marks(record.puzzle)) {
    record.fail("the puzzle has pencil marks, which a grid cannot hold");
  }
  if (!record.is_puzzle()) return {{}, error_in(record)};
  return {grid_of(record.puzzle.givens()), {}};
}

Parsed<Marks> parse_marks(std::string_view text) {
  if (Grid grid; text.size() == kCells && read_plain_line(&text.front(), grid)) return {grid, {}};
  const Record record = only_record(text, 0);
  if (!record.is_puzzle()) return {{}, error_in(record)};
  return {variant::marks_of(record.puzzle.candidates), {}};
}

Parsed<Game> parse_game(std::string_view text) {
  const Record record = only_record(text, 0);
  return record.is_puzzle() ? game_of(record) : Parsed<Game>{{}, error_in(record)};
}

Parsed<Variant> parse_variant(std::string_view text, int size) {
  const Variant empty(size);
  if (const auto why = why_invalid(empty)) return {empty, ParseError{1, 0, *why}};
  Record record = only_record(text, size);
  if (record.is_puzzle() && record.puzzle.size != size) {
    record.fail(read::Syntax(size).other_board(record.puzzle.size));
  }
  if (!record.is_puzzle()) return {empty, error_in(record)};
  return {std::move(record.puzzle), {}};
}

}  // namespace nonet

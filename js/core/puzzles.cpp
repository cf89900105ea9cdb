#include "puzzles.hpp"

#include "puzzle/plain_line.hpp"

namespace nonet::js {
namespace {

bool has_pencil_marks(const Marks& puzzle) { return puzzle != Marks(puzzle.singles()); }

}  // namespace

Puzzles::Puzzles(const Call& call) {
  std::string_view rest = call.input;
  grids_.reserve(rest.size() / kCells);
  while (true) {
    Grid grid;
    const bool plain = (rest.size() == kCells || (rest.size() > kCells && rest[kCells] == '\0')) &&
                       !have_marks() && read_plain_line(&rest.front(), grid);
    const std::string_view text = rest.substr(0, plain ? kCells : rest.find('\0'));
    if (plain) {
      grids_.push_back(grid);
    } else if (!add(text)) {
      break;
    }
    if (text.size() == rest.size()) return;
    rest.remove_prefix(text.size() + 1);
  }
  if (call.has("first")) {
    error_.insert(0, "puzzle " + std::to_string(call.whole("first") + size()) + ": ");
  }
}

bool Puzzles::add(std::string_view text) {
  const Parsed<Marks> parsed = parse_marks(text);
  if (parsed.error) {
    error_ = describe(*parsed.error);
    return false;
  }
  if (have_marks() || has_pencil_marks(parsed.puzzle)) {
    while (marks_.size() < size()) marks_.emplace_back(grids_[marks_.size()]);
    marks_.push_back(parsed.puzzle);
  }
  grids_.push_back(parsed.puzzle.singles());
  return true;
}

std::string describe(const ParseError& error) {
  const std::string column = error.column == 0 ? "" : ", column " + std::to_string(error.column);
  return "line " + std::to_string(error.line) + column + ": " + error.message;
}

std::string line_of(const Marks& puzzle) {
  return has_pencil_marks(puzzle) ? to_string(puzzle) : to_string(puzzle.singles());
}

}  // namespace nonet::js

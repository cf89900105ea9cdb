#include "read/games/progress.hpp"

#include "grid/houses.hpp"
#include "read/text/symbols.hpp"

namespace nonet::text {
namespace {

constexpr int kMarkCharacters = 9 * kCells;

DigitSet allowed_digits(int cell, const Grid& givens, const Grid& entries) {
  DigitSet digits = DigitSet::all();
  for (int peer = 0; peer < kCells; ++peer) {
    if (are_peers(cell, peer)) digits -= {givens[peer], entries[peer]};
  }
  return digits;
}

std::string take_entries(std::string_view text, Game& game) {
  const Parsed<Grid> parsed = parse(text);
  if (parsed.error) {
    const bool no_cells = parsed.error->message == kNoPuzzleFound;
    return no_cells ? "the entries are not 81 cells" : "the entries: " + parsed.error->message;
  }
  for (int cell = 0; cell < kCells; ++cell) {
    if (parsed.puzzle[cell] != 0) game.entries[cell] = parsed.puzzle[cell];
  }
  return {};
}

std::string take_marks(std::string_view text, Game& game) {
  if (text.size() != kMarkCharacters) {
    return "the marks: " + std::to_string(characters_in(text)) + " characters, not 729";
  }
  game.marks.emplace().cells.fill({});
  for (int i = 0; i < kMarkCharacters; ++i) {
    const int digit = i % 9 + 1;
    if (kBlanks(text[i])) continue;
    if (text[i] != '0' + digit) {
      return "the marks: " + cell_name(i / 9) + " has " + character_name(text.substr(i)) +
             " in the place for " + std::to_string(digit);
    }
    (*game.marks)[i / 9].insert(digit);
  }
  return {};
}

}  // namespace

Marks& Progress::written_marks() {
  if (!marks) marks.emplace().cells.fill({});
  return *marks;
}

void Progress::add_to(Draft& draft) {
  if (draft.kind != Kind::puzzle) return;
  for (int cell = 0; cell < kCells; ++cell) {
    if (struck[cell].empty()) continue;
    if (struck[cell] == DigitSet::all()) {
      return draft.fail("every digit is struck out of " + cell_name(cell));
    }
    const DigitSet left = allowed_digits(cell, draft.grid, entries) - struck[cell];
    // No mark at all would say that nothing was struck.
    written_marks()[cell] = left.empty() ? DigitSet::all() - struck[cell] : left;
  }
  if (draft.fields.empty()) draft.fields.push_back({"puzzle", to_string(draft.grid), Role::puzzle});
  if (entries != Grid()) draft.fields.push_back({"entries", to_string(entries)});
  if (marks) draft.fields.push_back({"marks", to_string(*marks)});
}

std::string take_progress(const Fields& fields, Game& game) {
  for (const Field& field : fields) {
    const std::string name = lower_case(field.name);
    const std::string_view value = trim(field.value);
    if (value.empty() || (field.is_json && value == "null") || field.role == Role::puzzle) continue;
    std::string fault;
    if (name == "entries") fault = take_entries(value, game);
    if (name == "marks") fault = take_marks(value, game);
    if (!fault.empty()) return fault;
  }
  return {};
}

Parsed<Game> game_of(const Record& record) {
  Game game = {record.puzzle()};
  const std::string fault = record.fields != nullptr ? take_progress(*record.fields, game) : "";
  if (!fault.empty()) return {{}, ParseError{record.line, 0, fault}};
  return {game, std::nullopt};
}

}  // namespace nonet::text

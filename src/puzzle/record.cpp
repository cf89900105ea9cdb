#include "puzzle/record.hpp"

#include <algorithm>

#include "variant/geometry.hpp"
#include "variant/mask.hpp"
#include "variant/rules/rules.hpp"

namespace nonet {
namespace {

// Gives each empty cell its marks, or else what its peers allow, less what was struck out of it.
void apply_strikes(const Candidates& struck, VariantGame& game) {
  const Variant& puzzle = game.puzzle;
  const Digits givens = puzzle.givens();
  const Geometry geometry = geometry_of(puzzle);
  const auto digit_in = [&](int cell) -> variant::Mask {
    const int digit = givens[cell] != 0 || game.entries.empty() ? givens[cell] : game.entries[cell];
    return digit == 0 ? 0 : variant::only(digit);
  };
  game.marks.resize(struck.size());
  for (int cell = 0; cell < std::ssize(struck); ++cell) {
    if (digit_in(cell) != 0) continue;
    const variant::Mask unstruck = variant::up_to(puzzle.size) & ~struck[cell];
    variant::Mask seen = 0;
    for (const int peer : geometry.peers[cell]) seen |= digit_in(peer);
    const variant::Mask left = unstruck & (game.marks[cell] != 0 ? game.marks[cell] : ~seen);
    // No mark at all would say that nothing was struck.
    game.marks[cell] = left != 0 ? left : unstruck;
  }
}

}  // namespace

bool has_pencil_marks(const Variant& puzzle) {
  const variant::Mask all = variant::up_to(puzzle.size);
  const auto is_marked = [&](variant::Mask digits) {
    return digits == 0 || (digits != all && variant::several(digits));
  };
  return std::ranges::count_if(puzzle.candidates, is_marked) > 0;  // Many cells at a time.
}

bool is_plain(const Variant& puzzle) {
  return puzzle.rules.empty() && variant::has_usual_boxes(puzzle);
}

std::string kind_of(const Variant& puzzle) {
  const std::string side = std::to_string(puzzle.size);
  const std::string rules = variant::rule_names(puzzle);
  return "a " + side + 'x' + side + (rules.empty() ? "" : " (" + rules + ")");
}

Grid grid_of(const Digits& digits) {
  Grid grid;
  std::ranges::copy(digits, grid.cells.begin());
  return grid;
}

Parsed<VariantGame> variant_game_of(const Record& record) {
  const auto& [entries, marks, struck, problem, line] = record.progress;
  VariantGame game = {record.puzzle, entries, marks};
  if (!problem.empty()) return {game, ParseError{std::max(line, record.line), 0, problem}};
  const auto emptied = std::ranges::find(struck, variant::up_to(game.puzzle.size));
  if (emptied != struck.end()) {
    const std::string cell = variant::name_of(emptied - struck.begin(), game.puzzle.size);
    return {game, ParseError{record.line, 0, "every digit is struck out of " + cell}};
  }
  if (!struck.empty()) apply_strikes(struck, game);
  return {std::move(game), std::nullopt};
}

Parsed<Game> game_of(const Record& record) {
  const auto [found, error] = variant_game_of(record);
  if (error) return {{}, error};
  Game game = {variant::marks_of(found.puzzle.candidates)};
  if (!found.entries.empty()) game.entries = grid_of(found.entries);
  if (!found.marks.empty()) game.marks = variant::marks_of(found.marks);
  return {game, std::nullopt};
}

}  // namespace nonet

#include "puzzle/record.hpp"

#include <algorithm>

#include "grid/houses.hpp"
#include "variant/geometry.hpp"
#include "variant/mask.hpp"
#include "variant/rules/rules.hpp"

namespace nonet {
namespace {

DigitSet allowed_digits(int cell, const Grid& givens, const Grid& entries) {
  DigitSet digits = DigitSet::all();
  for (int peer = 0; peer < kCells; ++peer) {
    if (are_peers(cell, peer)) digits -= {givens[peer], entries[peer]};
  }
  return digits;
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

Parsed<Game> game_of(const Record& record) {
  const auto& [entries, marks, struck, problem, line] = record.progress;
  if (!problem.empty()) return {{}, ParseError{std::max(line, record.line), 0, problem}};
  Game game = {variant::marks_of(record.puzzle.candidates)};
  if (!entries.empty()) game.entries = grid_of(entries);
  if (!marks.empty()) game.marks = variant::marks_of(marks);
  for (int cell = 0; cell < std::ssize(struck); ++cell) {
    const DigitSet gone = DigitSet::from_bits(struck[cell]);
    if (gone.empty()) continue;
    if (gone == DigitSet::all()) {
      return {{}, ParseError{record.line, 0, "every digit is struck out of " + cell_name(cell)}};
    }
    if (!game.marks) game.marks.emplace().cells.fill({});
    const DigitSet left = allowed_digits(cell, game.puzzle.singles(), game.entries) - gone;
    // No mark at all would say that nothing was struck.
    (*game.marks)[cell] = left.empty() ? DigitSet::all() - gone : left;
  }
  return {game, std::nullopt};
}

}  // namespace nonet

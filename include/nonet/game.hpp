// A game in progress, which is what a hint starts from.
#pragma once

#include <optional>
#include <string_view>

#include <nonet/grid.hpp>
#include <nonet/text.hpp>

namespace nonet {

/// A position as its player has it: the puzzle, and what they have written on it.
struct Game {
  /// The givens. If it has pencil marks, a cell with one mark counts as given unless a peer still
  /// has that mark, and the other marks are the player's.
  Marks puzzle;
  Grid entries = {};  ///< The digits that the player has placed. They may repeat the givens.
  /// The player's candidates, if every empty cell has some. Otherwise they are notes, which a hint
  /// neither faults nor builds on.
  std::optional<Marks> marks = {};

  friend bool operator==(const Game&, const Game&) = default;
};

/// The one game in a UTF-8 text, as HoDoKu, Simple Sudoku, SadMan, SudoCue or OpenSudoku saves it.
/// Any puzzle that `parse_marks` reads is a game with no moves.
[[nodiscard]] Parsed<Game> parse_game(std::string_view text);

}  // namespace nonet

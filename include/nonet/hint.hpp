// Help for a player who is stuck: their mistakes, or else the way to the next digit.
#pragma once

#include <cstdint>
#include <vector>

#include <nonet/explain.hpp>
#include <nonet/game.hpp>
#include <nonet/solve.hpp>

namespace nonet {

struct Mistake {
  enum class Kind : std::uint8_t {
    entry,  ///< The candidate was entered, and is wrong.
    mark,   ///< The candidate was struck out, and is right.
  };

  Candidate candidate;
  Kind kind = Kind::entry;

  friend bool operator==(const Mistake&, const Mistake&) = default;
};

struct Hint {
  /// Of the puzzle, whatever the player has done. Only a `unique` one gets mistakes or steps.
  Verdict verdict = Verdict::none;
  /// The board that the player sees, with any stale marks.
  Position start = {};
  /// By cell. A mark that a wrong entry has ruled out is not a further mistake.
  std::vector<Mistake> mistakes = {};
  /// From `start`, those that the next digit needs. None if there is a mistake or no empty cell.
  std::vector<Step> steps = {};
};

[[nodiscard]] Hint hint(const Game& game, Style style = Style::players);

}  // namespace nonet

// Which of a puzzle's clues are at odds, and which it could do without.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet {

// One thing that a setter can erase: a rule, or the given or pencil marks of a cell.
struct Clue {
  bool is_rule;
  int index;  // Among the rules, or the cells.

  friend bool operator==(Clue, Clue) = default;
};

using Clues = std::vector<Clue>;  // The cells in order, and then the rules.

// Both give nothing if the budget runs out, which it never does for a classic puzzle.

// For a puzzle with no solution: clues that cannot all hold, though without any one of them the
// rest can. Each means what it does in the whole puzzle. So a dot that is left out still exempts
// its cells from a negative rule, or else leaving it out would make a conflict that is not there.
std::optional<Clues> least_conflict(const Variant& puzzle, const Budget& budget = {});

// For a puzzle with one solution: the clues that could each be erased, and leave that the only one.
// Here an erased dot does expose its cells to a negative rule, as it would for a player.
std::optional<Clues> spare_clues(const Variant& puzzle, const Budget& budget = {});

// "given", "killercage" or "negative xv".
std::string name_of(Clue clue, const Variant& puzzle);

// All that it lies on, none twice: an arrow's line too, and a clone's copy.
std::vector<int> cells_of(Clue clue, const Variant& puzzle);

// "r1c1=3 r1c2={45}, the antiking, the arrow from r2c2 to r4c4".
std::string describe(const Clues& clues, const Variant& puzzle);

// "34", or where digits go above 9, "3,12".
std::string digits_in(std::uint32_t digits, int size);

}  // namespace nonet

// The ways in which people first write a solver. They are here to be read and compared.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include <nonet/grid.hpp>

#include "grid/houses.hpp"

namespace nonet::textbook {

enum class Ending : std::uint8_t {
  solved,
  no_solution,
  stalled,  // No cell is down to one digit, and the method does not guess.
  gave_up,  // The budget of calls ran out, which proves nothing.
};

// How often a digit was tried in each cell. A try is a digit that fitted, and was placed.
using Heat = std::array<std::uint64_t, kCells>;

struct Board;
// Is shown the board after each move: a digit placed in `cell`, or taken back from it.
using Observer = std::function<void(const Board& board, int cell)>;

// The grid that a method fills in, and the count of its work.
struct Board {
  Board(const Marks& puzzle, std::uint64_t most_calls);

  // Reads a cell, and counts that.
  int inspect(int cell) {
    ++inspected;
    return grid[cell];
  }

  void place(int cell, int digit) {
    grid[cell] = digit;
    ++heat[cell];
    if (observer) observer(*this, cell);
  }

  void take_back(int cell) {
    grid[cell] = 0;
    if (observer) observer(*this, cell);
  }

  // Counts a call, unless the budget is spent.
  bool spend_call() {
    if (calls == budget) return false;
    ++calls;
    return true;
  }

  Marks marks;  // What each cell may take: any digit, unless the puzzle has pencil marks.
  Grid grid;
  std::vector<int> blanks;  // Row by row.
  std::uint64_t budget;
  std::uint64_t calls = 0;
  std::uint64_t inspected = 0;
  Heat heat{};
  Observer observer;
};

// Each takes a board whose givens do not clash.
Ending singles(Board& board);
Ending scan(Board& board);
Ending candidates(Board& board);
Ending tables(Board& board);
Ending fewest(Board& board);

// The digits that a blank's row, column and box leave for it.
DigitSet list_candidates(Board& board, int cell);

// The digits that each house has used.
using Used = std::array<DigitSet, kHouses>;
Used tabulate(Board& board);

using Method = Ending (*)(Board&);

struct NamedMethod {
  std::string_view name;
  Method method;
};

inline constexpr auto kMethods = std::to_array<NamedMethod>({{"singles", singles},
                                                             {"scan", scan},
                                                             {"candidates", candidates},
                                                             {"tables", tables},
                                                             {"fewest", fewest}});

inline constexpr std::uint64_t kNoBudget = UINT64_MAX;

struct Attempt {
  Ending ending;
  Board board;
};

// Runs a method on any puzzle.
Attempt attempt(Method method, const Marks& puzzle, std::uint64_t budget = kNoBudget,
                Observer observer = {});

}  // namespace nonet::textbook

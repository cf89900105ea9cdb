#include "teach/textbook/textbook.hpp"

#include <algorithm>
#include <utility>

namespace nonet::textbook {

Board::Board(const Marks& puzzle, std::uint64_t most_calls)
    : marks(puzzle), grid(puzzle.singles()), budget(most_calls) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (grid[cell] == 0) blanks.push_back(cell);
  }
}

Attempt attempt(Method method, const Marks& puzzle, std::uint64_t budget, Observer observer) {
  Board board(puzzle, budget);
  board.observer = std::move(observer);
  // The methods check only the digits that they place, so they would fill a grid around a clash.
  const bool hopeless =
      find_clash(board.grid) || std::ranges::any_of(puzzle.cells, &DigitSet::empty);
  const Ending ending = hopeless ? Ending::no_solution : method(board);
  return {ending, std::move(board)};
}

}  // namespace nonet::textbook

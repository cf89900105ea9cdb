// Unique rectangles and loops. A loop of cells that held only the same two digits, with two cells
// in each house that it touches, could be filled in two ways. The puzzle has one solution, so some
// cell of the loop takes an extra digit.

#include <utility>

#include "logic/loop_types.hpp"
#include "logic/techniques.hpp"

namespace nonet::logic {
namespace {

// A loop in the making.
struct Path {
  CellSet cells;
  int length = 0;
  int last_kind = -1;                   // Of the house that led to the last cell.
  std::array<HouseSet, 2> houses = {};  // Of the even cells, and of the odd ones.
  int spare = 2;                        // Further cells that may have extras of their own.
  DigitSet extras;
};

class LoopSearch {
 public:
  LoopSearch(const Board& board, int start, const LoopVisitor& visit)
      : board_(board),
        visit_(visit),
        start_(start),
        pair_(board.candidates(start)),
        usable_(board.cells_with(*pair_.begin()) & board.cells_with(*++pair_.begin())) {}

  void run() { extend({}, start_); }

 private:
  void extend(Path path, int cell) {
    path.cells.insert(cell);
    path.houses[path.length++ % 2] |= kHousesOf[cell];
    if (path.length >= 4 && path.houses[0] == path.houses[1] && closes(path, cell)) {
      judge_loop(board_, path.cells, pair_, visit_);
    }
    const int last_kind = path.last_kind;
    const int spare = path.spare;
    for (int kind = 0; kind < 3; ++kind) {
      if (kind == last_kind) continue;
      for (const int next : (usable_ - path.cells) & kCellsIn[kSeats[cell][kind].house]) {
        // The scale keeps the extras of cells that it tried and left, and so misses a few loops.
        path.extras |= board_.candidates(next) - pair_;
        const bool plain = board_.candidates(next) == pair_;
        if (!plain && spare <= 0 && size_of(path.extras) != 1) continue;
        if ((path.houses[path.length % 2] & kHousesOf[next]) != 0) continue;
        path.last_kind = kind;
        path.spare = plain ? spare : spare - 1;
        extend(path, next);
      }
    }
  }

  [[nodiscard]] bool closes(const Path& path, int cell) const {
    const HouseSet arrived_by = house_bit(kSeats[cell][path.last_kind].house);
    return (kHousesOf[cell] & kHousesOf[start_] & ~arrived_by) != 0;
  }

  const Board& board_;
  const LoopVisitor& visit_;
  int start_;
  DigitSet pair_;
  CellSet usable_;
};

}  // namespace

void scan_unique_loops(const Board& board, const LoopVisitor& visit) {
  for (const int start : board.cells_of_size(2, 2)) LoopSearch(board, start, visit).run();
}

// The scale takes the step of least rating, then of least type, then the first found.
std::optional<Step> find_unique_loop(const Board& board, const Changes& /*changes*/) {
  std::optional<Step> best;
  double best_rating = 0;
  scan_unique_loops(board, [&](LoopStep found) {
    if (best && std::pair(found.rating, found.step.type) >= std::pair(best_rating, best->type))
      return;
    best = std::move(found.step);
    best_rating = found.rating;
  });
  return best;
}

}  // namespace nonet::logic

#include "logic/loop_types.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "logic/tight_sets.hpp"

namespace nonet::logic {
namespace {

// By the loop's length (4, 6, 8, more) and a bonus for type 3. The scale compares these as doubles,
// so that 4.6 + 0.1 comes before 4.7.
constexpr auto kRatings = [] {
  constexpr std::array kLoops = {4.5, 4.6, 4.7, 5.0};
  std::array<std::array<double, 4>, kLoops.size()> ratings{};
  for (std::size_t loop = 0; loop < kLoops.size(); ++loop) {
    for (int bonus = 0; bonus < 4; ++bonus) ratings[loop][bonus] = kLoops[loop] + bonus * 0.1;
  }
  return ratings;
}();

class Loop {
 public:
  Loop(const Board& board, CellSet cells, DigitSet pair, const LoopVisitor& visit)
      : board_(board), visit_(visit), body_{cells, pair} {
    for (const int cell : cells) {
      if (board.candidates(cell) != pair) extra_.cells.insert(cell);
      extra_.digits |= board.candidates(cell) - pair;
    }
  }

  void judge() {
    if (!extra_.cells.several()) return offer(1, {extra_.cells, body_.digits});
    if (size_of(extra_.digits) == 1) {
      offer(2, {common_peers(extra_.cells), extra_.digits});
    }
    if (extra_.cells.size() > 2) return;
    if (size_of(extra_.digits) > 1) try_type_3();
    try_type_4();
  }

 private:
  void try_type_3() {
    for (int size = size_of(extra_.digits); size <= 4; ++size) {
      for (const int kind : kBoxRowColumn) {
        for (const int house : of_kind(common_houses(extra_.cells), kind)) {
          const int empty = size_of(board_.empty_in(house));
          if (2 * size <= empty) try_naked_set(house, size);
          if (2 * size < empty) try_hidden_set(house, size);
        }
      }
    }
  }

  // One of the two cells takes an extra digit, so they act as one cell that has only the extras.
  void try_naked_set(int house, int size) {
    const Options options = digits_by_cell(board_, house);
    const Nine pool = eligible_members(options, size) & ~positions_in(house, extra_.cells);
    any_tight_set(options, pool, size - 1, size, {0, extra_.digits.bits()}, [&](TightSet set) {
      const Block subset = {cells_at(house, set.members), DigitSet::from_bits(set.options)};
      offer(3, {kCellsIn[house] - subset.cells - extra_.cells, subset.digits},
            board_.part(subset, house_bit(house)), size - 1);
      return false;
    });
  }

  // At most one of the two cells takes a digit of the pair, so they act as one place for those.
  void try_hidden_set(int house, int size) {
    Options options = places_by_digit(board_, house);
    const Nine both = positions_in(house, extra_.cells);
    TightSet start = {body_.digits.bits(), 0};
    for (const int digit : body_.digits) start.options |= options[digit - 1];
    start.options &= ~(both & -both);
    Nine pool = 0;
    for (const int digit : DigitSet::all() - body_.digits - extra_.digits) {
      if (options[digit - 1] != 0) pool |= 1U << (digit - 1);
    }
    any_tight_set(options, pool, size - 2, size, start, [&](TightSet set) {
      const Block subset = {cells_at(house, set.options & ~both), DigitSet::from_bits(set.members)};
      offer(3, {subset.cells, DigitSet::all() - subset.digits},
            board_.part(subset, house_bit(house)), size - 2);
      return false;
    });
  }

  // One of the two cells must take one digit of the pair, so neither may take the other.
  void try_type_4() {
    for (const int digit : body_.digits) {
      for (const int house : bits_of(common_houses(extra_.cells))) {
        if (size_of(board_.places(house, digit)) != 2) continue;
        return offer(4, {extra_.cells, body_.digits - DigitSet{digit}},
                     board_.part({extra_.cells, {digit}}, house_bit(house)));
      }
    }
  }

  void offer(int type, const Block& doomed, Part cover = {}, int bonus = 0) {
    if (!board_.has_any(doomed)) return;
    const int length = body_.cells.size();
    const double rating = kRatings[std::min(length / 2 - 2, 3)][bonus];
    Step step = {.technique = length == 4 ? Technique::unique_rectangle : Technique::unique_loop,
                 .difficulty = {static_cast<int>(std::lround(10 * rating))},
                 .type = type,
                 .pattern = {board_.part(body_), std::move(cover), board_.part(extra_)},
                 .eliminations = board_.list(doomed)};
    visit_({std::move(step), doomed, rating});
  }

  const Board& board_;
  const LoopVisitor& visit_;
  Block body_;
  Block extra_;
};

}  // namespace

void judge_loop(const Board& board, CellSet cells, DigitSet pair, const LoopVisitor& visit) {
  Loop(board, cells, pair, visit).judge();
}

}  // namespace nonet::logic

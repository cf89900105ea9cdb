// Depth-first search over boxes that lie side by side in a vector, steered by past failures.
#include "search/large/large.hpp"
#include "search/simd/prelude.hpp"

#ifdef __x86_64__
NONET_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#endif
#include "search/large/boxes.hpp"

namespace nonet::search::boxed {
namespace {

template <int kRows, int kColumns>
class BoxedSearch {
 public:
  BoxedSearch(const Latin& puzzle, const VisitDigits& visit, const SpendGuesses& spend)
      : puzzle_(puzzle), visit_(visit), spend_(spend) {
    for (int cell = 0; cell < kSide * kSide; ++cell) {
      const auto [i, box] = Board::place_of(cell);
      root_.cells[i][box] = puzzle.candidates[cell];
      all_[box] = (1 << kSide) - 1;
    }
  }

  // `root_` is that of the part of the search in which no solution has been found yet, and `floor`
  // branches are pending outside it. If the part runs into too many dead ends, the learner takes
  // it.
  bool run() {
    constexpr int kPatience = 20'000;
    std::vector<Board> pending;
    std::size_t floor = 0;
    int dead_ends = 0;
    for (Board board = root_;;) {
      const Board before = board;
      if (!board.propagate(all_)) {
        blame(before, board);
        if (++dead_ends == kPatience) {
          if (!hand_to_learner()) return false;
          pending.resize(floor);
        }
      } else if (const auto place = choose(board)) {
        const auto [i, box] = *place;
        const std::uint16_t digits = board.cells[i][box];
        pending.push_back(board);
        pending.back().cells[i][box] = digits & (digits - 1);
        board.cells[i][box] = digits & -digits;
        if (!count_guess()) return false;
        continue;
      } else {
        if (!visit(board)) return false;
        floor = pending.size();
      }
      if (pending.empty()) return true;
      board = pending.back();
      pending.pop_back();
      if (pending.size() >= floor) continue;
      root_ = board;
      floor = pending.size();
      dead_ends = 0;
    }
  }

 private:
  using Board = Node<kRows, kColumns>;
  static constexpr int kSide = Board::kSide;

  // A cell gains weight if it was settled on the way to a dead end, and more if it was emptied.
  NONET_INLINE void blame(const Board& before, const Board& failed) {
    NONET_UNROLL
    for (int i = 0; i < kSide; ++i) {
      const Boxes& now = failed.cells[i];
      const Boxes settled = where_zero(without_lowest(now)) & ~where_zero(before.cells[i] ^ now);
      weights_.cells[i] += (settled & 8) + (where_zero(now) & 16);
    }
  }

  // The heaviest open cell. One with three candidates counts half, and one with more a quarter.
  [[nodiscard]] NONET_INLINE std::optional<std::pair<int, int>> choose(const Board& board) const {
    Boxes best = {};  // The score, and in the low four bits the vector that it is from.
    NONET_UNROLL
    for (std::uint16_t i = 0; i < kSide; ++i) {
      const Boxes second = without_lowest(board.cells[i]);
      const Boxes third = without_lowest(second);
      const Boxes weight = weights_.cells[i] + 8;
      const Boxes score = third == 0                   ? weight
                          : without_lowest(third) == 0 ? weight >> 1
                                                       : weight >> 2;
      const Boxes entry = (score << 4 | i) & ~where_zero(second);
      best = entry > best ? entry : best;
    }
    if (!any(best)) return std::nullopt;
    int box = 0;
    for (int other = 1; other < 16; ++other) box = best[other] > best[box] ? other : box;
    return std::pair(best[box] % 16, box);
  }

  // Halving the weights this often also keeps a score within its twelve bits.
  NONET_INLINE bool count_guess() {
    constexpr int kGuessesAtOnce = 16;
    if (++guesses_ % kGuessesAtOnce != 0) return true;
    for (Boxes& weight : weights_.cells) weight = weight >> 1 & 1023;
    return spend_(kGuessesAtOnce);
  }

  [[nodiscard]] bool visit(const Board& solved) const {
    std::uint8_t digits[kSide * kSide];
    for (int cell = 0; cell < kSide * kSide; ++cell) {
      const auto [i, box] = kPlaces[cell];
      digits[cell] = std::countr_zero(solved.cells[i][box] | 1U << 16) + 1;
    }
    return visit_(digits);
  }

  [[nodiscard]] bool hand_to_learner() const {
    std::vector<std::uint32_t> candidates;
    candidates.reserve(kPlaces.size());
    for (const auto& [i, box] : kPlaces) candidates.push_back(root_.cells[i][box]);
    return search_by_learning({kSide, puzzle_.houses, candidates}, visit_, spend_);
  }

  static constexpr auto kPlaces = [] {
    std::array<std::pair<int, int>, kSide * kSide> places;
    for (int cell = 0; cell < kSide * kSide; ++cell) places[cell] = Board::place_of(cell);
    return places;
  }();

  Board root_;
  Board weights_;
  alignas(sizeof(Boxes)) Boxes all_ = {};
  const Latin& puzzle_;
  const VisitDigits& visit_;
  const SpendGuesses& spend_;
  unsigned guesses_ = 0;
};

template <int kRows, int kColumns>
bool run(const Latin& puzzle, const VisitDigits& visit, const SpendGuesses& spend) {
  return BoxedSearch<kRows, kColumns>(puzzle, visit, spend).run();
}

}  // namespace
}  // namespace nonet::search::boxed

#ifdef __x86_64__
NONET_END_TARGET
#endif

namespace nonet::search {

bool search_boxed(const Latin& puzzle, int box_rows, const VisitDigits& visit,
                  const SpendGuesses& spend) {
  // With SSE2 alone, the learner is as fast.
  const auto fits = [&](int rows, int columns) {
    return box_rows == rows && puzzle.side == rows * columns && engine().target != "sse2";
  };
  if (fits(2, 3)) return boxed::run<2, 3>(puzzle, visit, spend);
  if (fits(2, 4)) return boxed::run<2, 4>(puzzle, visit, spend);
  if (fits(3, 4)) return boxed::run<3, 4>(puzzle, visit, spend);
  if (fits(4, 4)) return boxed::run<4, 4>(puzzle, visit, spend);
  return search_by_learning(puzzle, visit, spend);
}

}  // namespace nonet::search

// The rows and columns, read from both ends, are numbers. A clue gives the rank of one of them.
//
// Each digit starts one number on each side of the grid. So a rank fixes the first digit, and how
// many of the three other numbers that start with it are less.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

using Numerals = std::vector<Cells>;  // The lines that start on one side.

std::vector<Numerals> sides_of(int size) {
  std::vector<Numerals> sides(4);
  for (int i = 0; i < size; ++i) {
    sides[0].push_back(ray({i, 0}, {0, 1}, size));
    sides[1].push_back(ray({i, size - 1}, {0, -1}, size));
    sides[2].push_back(ray({0, i}, {1, 0}, size));
    sides[3].push_back(ray({size - 1, i}, {-1, 0}, size));
  }
  return sides;
}

Cells whole_grid(int size) {
  Cells cells(size * size);
  std::iota(cells.begin(), cells.end(), 0);
  return cells;
}

// Another number that may start as a clue's own does. Only its further digits matter.
struct Rival {
  int first;
  std::vector<std::pair<int, int>> places;  // Its cell and the clue's, where they are not one.
  bool can_tie;                             // If not, the last two cells see each other.
};

Rival rival_of(const Cells& line, const Cells& own, const Model& model) {
  Rival rival = {line[0], {}, true};
  for (std::size_t i = 1; i < line.size() && rival.can_tie; ++i) {
    if (line[i] == own[i]) continue;
    rival.places.emplace_back(line[i], own[i]);
    rival.can_tie = !model.sees(line[i], own[i]);
  }
  return rival;
}

class Rank final : public Constraint {
 public:
  Rank(const Rule& clue, Mask first, const Model& model)
      : Constraint(whole_grid(model.size), Cost::high),
        first_(first),
        second_(clue.cells[model.size > 1 ? 1 : 0]),
        below_((*clue.value - 1) % 4),
        may_tie_(clue.kind == Rule::Kind::tied_rank) {
    for (const Numerals& side : sides_of(model.size)) {
      if (std::ranges::count(side, clue.cells) > 0) continue;
      std::vector<Rival>& rivals = sides_.emplace_back();
      for (const Cells& line : side) rivals.push_back(rival_of(line, clue.cells, model));
    }
  }

  bool narrow(Board& board) const override {
    std::array<std::array<Orders, Variant::kLargest>, 3> rivals;
    std::array<Orders, 3> sides{};
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      for (std::size_t i = 0; i < sides_[side].size(); ++i) {
        sides[side] |= rivals[side][i] = orders_of(board, sides_[side][i]);
      }
    }
    const auto sure = std::ranges::count(sides, kLess);
    const auto possible = sure + std::ranges::count(sides, kEither);
    if (sure > below_ || possible < below_ || std::ranges::count(sides, 0U) > 0) return false;
    const Orders for_open = (sure < below_ ? kLess : 0) | (possible > below_ ? kNotLess : 0);
    for (std::size_t side = 0; side < sides_.size(); ++side) {
      const Orders wanted = sides[side] == kEither ? for_open : sides[side];
      Mask seconds = 0;
      for (std::size_t i = 0; i < sides_[side].size(); ++i) {
        const Rival& rival = sides_[side][i];
        if ((rivals[side][i] & wanted) == 0) {
          board.remove(rival.first, first_);
        } else if (wanted != kEither) {
          seconds |= seconds_beside(board, rival, wanted);
          if (board[rival.first] == first_) put_in_order(board, rival, wanted);
        }
      }
      if (wanted != kEither) board.keep(second_, seconds);
    }
    return true;
  }

 private:
  // How another number may stand to the clue's own.
  using Orders = unsigned;
  static constexpr Orders kLess = 1;
  static constexpr Orders kNotLess = 2;
  static constexpr Orders kEither = kLess | kNotLess;

  [[nodiscard]] Orders orders_of(const Board& board, const Rival& rival) const {
    if ((board[rival.first] & first_) == 0) return 0;
    Orders orders = 0;
    Mask used = first_;  // By the digits in which the two have tied so far.
    for (const auto& [their_cell, our_cell] : rival.places) {
      const Mask theirs = board[their_cell] & ~used;
      const Mask ours = board[our_cell] & ~used;
      orders |= (theirs & below_highest(ours)) != 0 ? kLess : 0;
      orders |= (ours & below_highest(theirs)) != 0 ? kNotLess : 0;
      if ((theirs & ours) == 0 || orders == kEither) return orders;
      used |= theirs & ours;
    }
    return orders | (may_tie_ && rival.can_tie ? kNotLess : 0);
  }

  // The digits that are greater than one of some others, or less; or else equal, if that may be.
  static Mask beyond(Mask others, bool greater, bool may_equal) {
    return (greater ? above_lowest(others) : below_highest(others)) | (may_equal ? others : 0);
  }

  // What the clue's second digit may be, if this is the rival on its side.
  [[nodiscard]] Mask seconds_beside(const Board& board, const Rival& rival, Orders order) const {
    if (rival.places.empty() || rival.places[0].second != second_) return ~Mask{0};
    const bool may_equal = rival.can_tie || rival.places.size() > 1;
    return beyond(board[rival.places[0].first] & ~first_, order == kLess, may_equal);
  }

  // Bounds the first digits in which the two may differ.
  static void put_in_order(Board& board, const Rival& rival, Orders order) {
    for (const auto& [theirs, ours] : rival.places) {
      const bool may_equal = rival.can_tie || theirs != rival.places.back().first;
      board.keep(ours, beyond(board[theirs], order == kLess, may_equal));
      board.keep(theirs, beyond(board[ours], order != kLess, may_equal));
      if (several(board[theirs] | board[ours])) return;
    }
  }

  Mask first_;
  int second_;  // The cell of the clue's second digit.
  int below_;
  bool may_tie_;
  std::vector<std::vector<Rival>> sides_;  // The other three.
};

class DistinctRanks final : public Constraint {
 public:
  explicit DistinctRanks(int size) : Constraint(whole_grid(size), Cost::steep) {
    for (const Numerals& side : sides_of(size))
      lines_.insert(lines_.end(), side.begin(), side.end());
  }

  bool narrow(Board& board) const override {
    const auto same = [&](int a, int b) { return !several(board[a] | board[b]); };
    for (std::size_t i = 0; i < lines_.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (std::ranges::equal(lines_[i], lines_[j], same)) return false;
      }
    }
    return true;
  }

 private:
  Numerals lines_;
};

}  // namespace

void impose_rank(const Rule& rule, Model& model) {
  const int digit = (*rule.value + 3) / 4;
  if (digit < 1 || digit > model.size) return model.forbid_all();
  model.restrict(rule.cells[0], only(digit));
  model.add<Rank>(rule, only(digit), model);
  for (const Numerals& side : sides_of(model.size)) {
    Pivot& rivals = model.pivots.emplace_back(Pivot{{}, only(digit)});
    for (const Cells& line : side) rivals.cells.push_back(line[0]);
  }
}

void impose_distinct_ranks(const Rule&, Model& model) { model.add<DistinctRanks>(model.size); }

}  // namespace nonet::variant

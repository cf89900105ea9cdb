// The rows and columns, read from both ends, are numbers. A clue gives the rank of one of them.
//
// Each digit starts one number on each side of the grid. So a rank fixes the first digit, and how
// many of the three other numbers that start with it are less.
#include <algorithm>
#include <numeric>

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

class Rank final : public Constraint {
 public:
  Rank(const Rule& clue, Mask first, int size)
      : Constraint(whole_grid(size), Cost::high),
        own_(clue.cells),
        first_(first),
        below_((*clue.value - 1) % 4),
        may_tie_(clue.kind == Rule::Kind::tied_rank),
        others_(sides_of(size)) {
    others_.erase(std::ranges::find_if(
        others_, [&](const Numerals& side) { return std::ranges::count(side, own_) > 0; }));
  }

  bool narrow(Board& board) const override {
    std::array<std::array<Orders, Variant::kLargest>, 3> lines;
    std::array<Orders, 3> sides{};
    for (std::size_t side = 0; side < sides.size(); ++side) {
      for (std::size_t i = 0; i < own_.size(); ++i) {
        sides[side] |= lines[side][i] = orders_of(board, others_[side][i]);
      }
    }
    const auto sure = std::ranges::count(sides, kLess);
    const auto possible = sure + std::ranges::count(sides, kLess | kNotLess);
    if (sure > below_ || possible < below_ || std::ranges::count(sides, 0U) > 0) return false;
    const Orders for_open = (sure < below_ ? kLess : 0) | (possible > below_ ? kNotLess : 0);
    for (std::size_t side = 0; side < sides.size(); ++side) {
      const Orders wanted = sides[side] == (kLess | kNotLess) ? for_open : sides[side];
      for (std::size_t i = 0; i < own_.size(); ++i) {
        const Cells& line = others_[side][i];
        if ((lines[side][i] & wanted) == 0) board.remove(line[0], first_);
        if (board[line[0]] != first_) continue;
        if (wanted == kLess) put_in_order(board, line, own_);
        if (wanted == kNotLess) put_in_order(board, own_, line);
      }
    }
    return true;
  }

 private:
  // How another number may stand to the clue's own.
  using Orders = unsigned;
  static constexpr Orders kLess = 1;
  static constexpr Orders kNotLess = 2;

  [[nodiscard]] Orders orders_of(const Board& board, const Cells& line) const {
    if ((board[line[0]] & first_) == 0) return 0;
    Orders orders = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
      if (line[i] == own_[i]) continue;
      const Mask theirs = board[line[i]] & ~first_;
      const Mask ours = board[own_[i]] & ~first_;
      orders |= (theirs & below_highest(ours)) != 0 ? kLess : 0;
      orders |= (ours & below_highest(theirs)) != 0 ? kNotLess : 0;
      if ((theirs & ours) == 0 || orders == (kLess | kNotLess)) return orders;
    }
    return orders | (may_tie_ ? kNotLess : 0);
  }

  // Bounds the first digits in which the two may differ.
  static void put_in_order(Board& board, const Cells& low, const Cells& high) {
    for (std::size_t i = 1; i < low.size(); ++i) {
      if (low[i] == high[i]) continue;
      board.keep(low[i], up_to(highest(board[high[i]])));
      board.keep(high[i], -only_lowest(board[low[i]]));
      if (several(board[low[i]] | board[high[i]])) return;
    }
  }

  Cells own_;
  Mask first_;
  int below_;
  bool may_tie_;
  std::vector<Numerals> others_;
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
  model.add<Rank>(rule, only(digit), model.size);
}

void impose_distinct_ranks(const Rule&, Model& model) { model.add<DistinctRanks>(model.size); }

}  // namespace nonet::variant

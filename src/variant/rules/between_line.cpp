// The inner cells of a line are strictly between its two ends.
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Between final : public Constraint {
 public:
  explicit Between(const Cells& line) : Constraint(line, Cost::low) {}

  bool narrow(Board& board) const override {
    const int first = cells().front();
    const int last = cells().back();
    const Way up = way(board, board[first], board[last]);
    const Way down = way(board, board[last], board[first]);
    board.keep(first, up.low | down.high);
    board.keep(last, up.high | down.low);
    for (const int cell : inner()) board.keep(cell, up.inner | down.inner);
    return true;
  }

 private:
  // What is left if a certain end is the lower.
  struct Way {
    Mask low = 0;
    Mask inner = 0;
    Mask high = 0;
  };

  [[nodiscard]] std::span<const int> inner() const {
    return std::span(cells()).subspan(1, cells().size() - 2);
  }

  [[nodiscard]] Way way(const Board& board, Mask low, Mask high) const {
    const Mask between = above_lowest(low) & below_highest(high);
    for (const int cell : inner()) {
      low &= below_highest(board[cell] & between);
      high &= above_lowest(board[cell] & between);
    }
    return low != 0 && high != 0 ? Way{low, between, high} : Way{};
  }
};

}  // namespace

void impose_between_line(const Rule& rule, Model& model) {
  const Cells& line = rule.cells;
  if (line.size() < 3) return;
  model.differ(line.front(), line.back());
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    model.differ(line[i], line.front());
    model.differ(line[i], line.back());
  }
  model.add<Between>(line);
}

}  // namespace nonet::variant

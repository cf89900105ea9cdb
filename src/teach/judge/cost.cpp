#include "teach/judge/cost.hpp"

#include <iterator>
#include <vector>

#include "grid/houses.hpp"

namespace nonet::judge {
namespace {

// A node of the row-by-row search: the digits that each house has used, and the next blank.
class Node {
 public:
  using Blank = std::array<int, 3>;  // Its houses.

  // `blanks` must outlive the node.
  Node(const Grid& puzzle, const std::vector<Blank>& blanks) : next_(blanks.data()) {
    for (int cell = 0; cell < kCells; ++cell) {
      for (const int house : houses_of(cell)) used_[house].insert(puzzle[cell]);
    }
  }

  // Only a node on the way to the solution ever runs out of blanks.
  [[nodiscard]] DigitSet candidates() const {
    const auto [row, column, box] = *next_;
    return DigitSet::all() - (used_[row] | used_[column] | used_[box]);
  }

  void place(int digit) {
    for (const int house : *next_++) used_[house] |= {digit};
  }
  void take_back(int digit) {
    for (const int house : *--next_) used_[house] -= {digit};
  }

 private:
  std::array<DigitSet, kHouses> used_;
  const Blank* next_;
};

std::uint64_t walk(Node& node) {
  std::uint64_t size = 1;
  for (const int digit : node.candidates()) {
    node.place(digit);
    size += walk(node);
    node.take_back(digit);
  }
  return size;
}

// The size that the tree would have if every path branched like a random one.
std::uint64_t dive(Node node, Random& random) {
  std::uint64_t size = 0;
  for (std::uint64_t width = 1; width > 0;) {
    size += width;
    const DigitSet digits = node.candidates();
    width *= digits.size();
    if (width > 0) node.place(*std::next(digits.begin(), random.below(digits.size())));
  }
  return size;
}

template <class SizeOf>
Cost add_up_detours(const Grid& puzzle, const Grid& solution, SizeOf size_of) {
  std::vector<Node::Blank> blanks;
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == 0) blanks.push_back(houses_of(cell));
  }
  Cost cost = {.direct = blanks.size() + 1};
  Node node(puzzle, blanks);
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != 0) continue;
    const int right = solution[cell];
    for (const int wrong : node.candidates() - DigitSet{right}) {
      node.place(wrong);
      cost.detours[right][wrong] += size_of(node);
      node.take_back(wrong);
    }
    node.place(right);
  }
  return cost;
}

}  // namespace

Grid relabelled(Grid grid, const Labels& labels) {
  for (std::uint8_t& digit : grid.cells) digit = labels[digit];
  return grid;
}

std::uint64_t Cost::calls(const Labels& labels) const {
  std::uint64_t total = direct;
  for (const int right : DigitSet::all()) {
    for (const int wrong : DigitSet::all()) {
      if (labels[wrong] < labels[right]) total += detours[right][wrong];
    }
  }
  return total;
}

std::uint64_t Cost::whole_tree() const {
  return calls(kSameLabels) + calls(kReversedLabels) - direct;
}

Cost measure_cost(const Grid& puzzle, const Grid& solution) {
  return add_up_detours(puzzle, solution, walk);
}

Cost estimate_cost(const Grid& puzzle, const Grid& solution, int dives, Random& random) {
  return add_up_detours(puzzle, solution, [&](const Node& node) {
    std::uint64_t total = 0;
    for (int i = 0; i < dives; ++i) total += dive(node, random);
    return total / dives;
  });
}

}  // namespace nonet::judge

#include "search/bands/plan.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "grid/houses.hpp"

namespace nonet::search::bands {
namespace {

Marks transposed(const Marks& puzzle) {
  Marks turned;
  for (int cell = 0; cell < kCells; ++cell)
    turned[cell] = puzzle[cell_at(column_of(cell), row_of(cell))];
  return turned;
}

// The same puzzle in the form that has the fewest kinds. The deals see to a given's column, so its
// digit is put back there, where its absence would tell a box's columns apart.
Marks with_fewest_kinds(const Marks& puzzle) {
  const Grid givens = puzzle.singles();
  std::array<DigitSet, 9> in_row;
  std::array<DigitSet, 9> in_column;
  std::array<DigitSet, 9> in_box;
  for (int cell = 0; cell < kCells; ++cell) {
    in_row[row_of(cell)].insert(givens[cell]);
    in_column[column_of(cell)].insert(givens[cell]);
    in_box[box_of(cell)].insert(givens[cell]);
  }
  Marks marks = puzzle;
  for (int cell = 0; cell < kCells; ++cell) {
    if (givens[cell] != 0) continue;
    marks[cell] |= in_column[column_of(cell)];
    marks[cell] -= in_row[row_of(cell)] | in_box[box_of(cell)];
  }
  return marks;
}

// Rows of a band that have the same candidates can change places in any solution.
struct AlikeRows {
  AlikeRows(const Marks& puzzle, int band) {
    const auto row = [&](int i) { return puzzle.cells.begin() + cell_at(3 * band + i, 0); };
    for (const auto& [upper, lower] : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 2)}) {
      if (std::equal(row(upper), row(upper) + 9, row(lower))) pairs.emplace_back(upper, lower);
    }
  }

  [[nodiscard]] std::uint32_t orders() const { return pairs.size() == 3 ? 6 : pairs.size() + 1; }

  void keep_one_order(Kinds& box) const {
    const auto is_out_of_order = [&](Split split) {
      const Splits::Lines& rows = Splits::all().lines(split);
      return std::ranges::any_of(pairs,
                                 [&](auto pair) { return rows[pair.first] > rows[pair.second]; });
    };
    for (std::vector<Split>& splits : box) std::erase_if(splits, is_out_of_order);
  }

  std::vector<std::pair<int, int>> pairs;
};

// Columns that can change places give nearly all deals the same weight.
std::uint32_t common_weight(const Stack& stack) {
  std::uint32_t common = 0;
  for (const Deal& deal : stack.deals) common = std::gcd(common, deal.weight);
  return common;
}

// Repeats the few deals that weigh more than the rest, and returns the weight that all then have.
std::uint32_t level_weights(Stack& stack) {
  const std::uint32_t common = common_weight(stack);
  std::vector<Deal> level;
  for (const Deal& deal : stack.deals) level.insert(level.end(), deal.weight / common, deal);
  stack.deals = std::move(level);
  return common;
}

// What the cost of a plan depends on.
struct Extent {
  explicit Extent(const Stack& stack) : distinct(static_cast<double>(stack.distinct.size())) {
    const std::uint32_t common = common_weight(stack);
    for (const Deal& deal : stack.deals) deals += static_cast<double>(deal.weight) / common;
    for (int band = 0; band < 3; ++band) {
      kinds[band] = static_cast<double>(stack.boxes[band].size());
      strips[band] = static_cast<double>(strips_for(stack.boxes[band].size()));
      for (const auto& rows : stack.boxes[band]) splits[band] += static_cast<double>(rows.size());
    }
  }

  double distinct;
  double deals = 0;
  std::array<double, 3> kinds{};
  std::array<double, 3> strips{};
  std::array<double, 3> splits{};  // Into rows, over all the kinds.
};

// The figures are nanoseconds for one step of each loop, with AVX2.
double cost_of(const Extent& outer, const Extent& across, const Extent& inner,
               const std::array<AlikeRows, 3>& alike) {
  const double blocks = across.deals / kStrip + 1;
  const double runs = std::ranges::min(inner.kinds);
  double cost = outer.distinct * blocks * (0.7 * inner.deals + 3 * runs);
  for (int band = 0; band < 3; ++band) {
    const double tables = std::min(outer.kinds[band], outer.distinct);
    const double completions = kCompletions * outer.splits[band] / std::max(outer.kinds[band], 1.0);
    const double additions = (completions + across.splits[band]) / alike[band].orders();
    const double fresh_memory = 25 * across.kinds[band];
    const double transposing = 4 * kStrip * blocks;
    cost += tables *
            (completions + inner.strips[band] * (0.6 * additions + fresh_memory + transposing));
  }
  return cost;
}

// The runs of the inner loop are longest if its top box has the fewest kinds.
void choose_top_band(Plan& plan) {
  const auto& boxes = plan.inner.boxes;
  const auto top = std::ranges::min_element(boxes, {}, &Kinds::size) - boxes.begin();
  for (Stack* stack : {&plan.outer, &plan.across, &plan.inner}) {
    std::swap(stack->boxes[0], stack->boxes[top]);
    for (Deal& deal : stack->deals) std::swap(deal.kinds[0], deal.kinds[top]);
    std::ranges::sort(stack->deals, {}, &Deal::kinds);
  }
}

Plan plan_by_bands(const Marks& given) {
  const Marks puzzle = with_fewest_kinds(given);
  std::array stacks = {deal_stack(puzzle, 0), deal_stack(puzzle, 1), deal_stack(puzzle, 2)};
  if (std::ranges::any_of(stacks, [](const Stack& stack) { return stack.deals.empty(); }))
    return {};
  const std::array extents = {Extent(stacks[0]), Extent(stacks[1]), Extent(stacks[2])};
  const std::array<AlikeRows, 3> alike = {{{puzzle, 0}, {puzzle, 1}, {puzzle, 2}}};

  std::array order = {0, 1, 2};
  std::array best = order;
  double least = std::numeric_limits<double>::max();
  do {
    const double cost = cost_of(extents[order[0]], extents[order[1]], extents[order[2]], alike);
    if (cost < least) best = order;
    least = std::min(least, cost);
  } while (std::ranges::next_permutation(order).found);

  Plan plan = {std::move(stacks[best[0]]),
               std::move(stacks[best[1]]),
               std::move(stacks[best[2]]),
               {},
               least};
  plan.outer.deals = plan.outer.distinct;
  plan.factors = {level_weights(plan.across), level_weights(plan.inner)};
  for (int band = 0; band < 3; ++band) {
    alike[band].keep_one_order(plan.across.boxes[band]);
    plan.factors.push_back(alike[band].orders());
  }
  return plan;
}

}  // namespace

Plan plan_count(const Marks& puzzle) {
  Plan plan = plan_by_bands(puzzle);
  Plan turned = plan_by_bands(transposed(puzzle));
  if (turned.nanoseconds < plan.nanoseconds) plan = std::move(turned);
  choose_top_band(plan);
  return plan;
}

}  // namespace nonet::search::bands

#include "teach/judge/comparison.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

#include "grid/houses.hpp"
#include "teach/judge/ladder.hpp"

namespace nonet::judge {
namespace {

Work work_of(textbook::Method method, const Grid& puzzle, std::uint64_t budget) {
  const auto [ending, board] = textbook::attempt(method, puzzle, budget);
  return {board.calls, ending != textbook::Ending::gave_up, board.heat};
}

}  // namespace

Comparison compare_orders(const Grid& puzzle) {
  // A call of `fewest` looks at every blank, so it is allowed fewer.
  const Work tables = work_of(textbook::tables, puzzle, kMostCountedCalls);
  const Work fewest = work_of(textbook::fewest, puzzle, kMostCountedCalls / 4);

  std::array<std::uint64_t, 9> tries{};
  for (int cell = 0; cell < kCells; ++cell) tries[row_of(cell)] += tables.heat[cell];
  std::array rows = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  std::ranges::stable_sort(rows, std::greater(), [&](int row) { return tries[row]; });
  const auto [upper, lower] = std::minmax(rows[0], rows[1]);
  const int percent = 100 * (tries[upper] + tries[lower]) / std::reduce(tries.begin(), tries.end());
  return {tables, fewest, {upper, lower}, percent};
}

}  // namespace nonet::judge

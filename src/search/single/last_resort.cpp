#include "search/single/last_resort.hpp"

#include <algorithm>

#include "grid/houses.hpp"
#include "search/large/large.hpp"

namespace nonet::search {

std::optional<Grid> solve_by_learning(const Marks& puzzle, std::uint64_t& guesses) {
  std::vector<std::vector<int>> houses;
  houses.reserve(kHouses);
  for (const auto& cells : kHouseCells) houses.emplace_back(cells.begin(), cells.end());
  std::array<std::uint32_t, kCells> candidates{};
  std::ranges::transform(puzzle.cells, candidates.begin(), &DigitSet::bits);

  std::optional<Grid> solution;
  const auto keep = [&](std::span<const std::uint8_t> digits) {
    std::ranges::copy(digits, solution.emplace().cells.begin());
    return false;
  };
  const auto count = [&](std::uint64_t more) {
    guesses += more;
    return true;
  };
  search_by_learning({9, houses, candidates}, keep, count);
  return solution;
}

}  // namespace nonet::search

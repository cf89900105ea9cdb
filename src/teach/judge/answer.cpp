#include "teach/judge/answer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include <nonet/solve.hpp>

#include "base/lines.hpp"
#include "grid/houses.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

// The numbers on a line; nothing if it has anything else.
std::optional<std::vector<int>> numbers_on(std::string_view line, Layout layout) {
  std::vector<int> numbers;
  while (!line.empty()) {
    const std::string_view word =
        line.substr(0, layout == Layout::rows ? 1 : line.find_first_of(" \t\r"));
    const char* start = word.data();
    const char* end = start + word.size();
    const auto [stop, error] = std::from_chars(start, end, numbers.emplace_back());
    if (error != std::errc() || stop != end) return std::nullopt;
    line.remove_prefix(word.size());
    if (layout == Layout::rows) continue;
    line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
  }
  return numbers;
}

// The numbers that an output starts with, and how it first departs from the layout.
struct Reading {
  std::vector<int> numbers;
  std::string departure;
};

Reading read_output(std::string_view output, Layout layout) {
  const std::vector<std::string_view> lines = lines_of(output);
  Reading reading;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const auto numbers = numbers_on(lines[row], layout);
    if (reading.departure.empty() && row >= 9) {
      reading.departure = fmt::format("\"{}\" follows the grid", printable(lines[row], 40));
    } else if (reading.departure.empty() && (!numbers || numbers->size() != 9)) {
      reading.departure =
          fmt::format("row {} should be nine digits {}, but is \"{}\"", row + 1,
                      layout == Layout::rows ? "with no spaces" : "parted by spaces",
                      printable(lines[row], 40));
    }
    // A line such as "-----" may stand between grids.
    if (!numbers && (reading.numbers.empty() || reading.numbers.size() % kCells != 0)) break;
    if (numbers) reading.numbers.insert(reading.numbers.end(), numbers->begin(), numbers->end());
  }
  if (reading.departure.empty() && lines.size() < 9) {
    reading.departure = fmt::format("only {} of the 9 rows were printed", lines.size());
  }
  return reading;
}

bool fits_a_cell(int number) { return number >= 0 && number <= 9; }

std::vector<Grid> grids_in(const std::vector<int>& numbers) {
  std::vector<Grid> grids(numbers.size() / kCells);
  for (std::size_t i = 0; i < grids.size() * kCells; ++i) {
    grids[i / kCells].cells[i % kCells] = fits_a_cell(numbers[i]) ? numbers[i] : 0;
  }
  return grids;
}

std::optional<Clash> find_repeat(const Grid& grid, int house) {
  const auto& cells = kHouseCells[house];
  for (int second = 1; second < 9; ++second) {
    for (int first = 0; first < second; ++first) {
      const int digit = grid[cells[first]];
      if (digit != 0 && digit == grid[cells[second]]) {
        return Clash{cells[first], cells[second], digit};
      }
    }
  }
  return std::nullopt;
}

template <class Predicate>
std::vector<int> cells_where(Predicate holds) {
  std::vector<int> cells;
  for (int cell = 0; cell < kCells; ++cell) {
    if (holds(cell)) cells.push_back(cell);
  }
  return cells;
}

std::vector<int> repeating_cells(const Grid& grid) {
  return cells_where([&](int cell) {
    const auto repeats = [&](int peer) {
      return grid[peer] == grid[cell] && are_peers(cell, peer);
    };
    return !cells_where(repeats).empty();
  });
}

Answer check_grid(const Grid& puzzle, const Grid& grid, bool smallest) {
  const auto changed =
      cells_where([&](int cell) { return puzzle[cell] != 0 && grid[cell] != puzzle[cell]; });
  if (!changed.empty()) {
    const int cell = changed.front();
    return {Fault::given_changed,
            fmt::format("the given {} in {} was changed to {}", puzzle[cell], cell_name(cell),
                        grid[cell]),
            changed};
  }
  if (const auto blanks = blanks_of(grid); !blanks.empty()) {
    const std::string first = cell_name(blanks.front());
    return {Fault::blanks_left,
            blanks.size() == 1
                ? "a blank is left, in " + first
                : fmt::format("{} blanks are left, from {} on", blanks.size(), first),
            blanks};
  }
  if (const auto houses = houses_with_repeats(grid); !houses.empty()) {
    const auto [first, second, digit] = *find_repeat(grid, houses.front());
    return {Fault::repeat,
            fmt::format("{} repeats the digit {}, in {} and {}", house_name(houses.front()), digit,
                        cell_name(first), cell_name(second)),
            repeating_cells(grid)};
  }
  const Grid least = smallest ? solve(puzzle).grid : grid;
  const auto other = cells_where([&](int cell) { return grid[cell] != least[cell]; });
  if (other.empty()) return {};
  const int cell = other.front();
  return {Fault::not_smallest,
          fmt::format("a solution, but not the smallest, which has {} in {} and not {}",
                      least[cell], cell_name(cell), grid[cell]),
          other};
}

Answer find_fault(const Grid& puzzle, const Reading& reading, const std::vector<Grid>& grids,
                  const Rules& rules) {
  if (grids.size() > 1) return {Fault::several_grids, "more than one grid was printed"};
  if (!reading.departure.empty()) return {Fault::bad_layout, reading.departure};
  const auto odd = cells_where([&](int cell) { return !fits_a_cell(reading.numbers[cell]); });
  if (odd.empty()) return check_grid(puzzle, grids.front(), rules.smallest);
  const std::string held =
      rules.form == Form::leetcode
          ? "no character from '1' to '9'"
          : fmt::format("{}, which is no digit from 1 to 9", reading.numbers[odd.front()]);
  return {Fault::not_a_digit, cell_name(odd.front()) + " holds " + held, odd};
}

}  // namespace

Answer check_answer(const Grid& puzzle, std::string_view output, const Rules& rules) {
  if (lines_of(output).empty()) {
    return {Fault::nothing_printed,
            rules.form == Form::leetcode ? "solveSudoku did not return" : "nothing was printed"};
  }
  const Reading reading = read_output(output, rules.layout);
  std::vector<Grid> grids = grids_in(reading.numbers);
  Answer answer = find_fault(puzzle, reading, grids, rules);
  answer.grids = std::move(grids);
  return answer;
}

std::vector<int> houses_with_repeats(const Grid& grid) {
  std::vector<int> houses;
  for (int house = 0; house < kHouses; ++house) {
    if (find_repeat(grid, house)) houses.push_back(house);
  }
  return houses;
}

}  // namespace nonet::judge

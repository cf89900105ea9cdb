#include "teach/judge/answer.hpp"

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
  Message departure;
};

Reading read_output(std::string_view output, Layout layout) {
  const std::vector<std::string_view> lines = lines_of(output);
  Reading reading;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    const auto numbers = numbers_on(lines[row], layout);
    if (reading.departure.empty() && row >= 9) {
      reading.departure =
          "\"{text}\" follows the grid"_msg.with({{"text", printable(lines[row], 40)}});
    } else if (reading.departure.empty() && (!numbers || numbers->size() != 9)) {
      const Wording wording =
          layout == Layout::rows
              ? "row {row} should be nine digits with no spaces, but is \"{text}\""_msg
              : "row {row} should be nine digits parted by spaces, but is \"{text}\""_msg;
      reading.departure = wording.with({{"row", row + 1}, {"text", printable(lines[row], 40)}});
    }
    if (numbers && numbers->size() % 9 == 0) {
      reading.numbers.insert(reading.numbers.end(), numbers->begin(), numbers->end());
    } else if (reading.numbers.empty() || reading.numbers.size() % kCells != 0) {
      break;  // But a line such as "-----" may stand between grids.
    }
  }
  if (reading.departure.empty() && lines.size() < 9) {
    reading.departure =
        "only {count} of the 9 rows were printed"_msg.with({{"count", lines.size()}});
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

// Any 81 numbers make a grid, but debugging output keeps few of the givens in their places.
bool resembles(const Grid& puzzle, const Grid& grid) {
  const auto keeps_most = [&](const Grid& other) {
    const auto kept = [&](int cell) { return puzzle[cell] != 0 && puzzle[cell] == other[cell]; };
    return 2 * std::ssize(cells_where(kept)) >= puzzle.givens();
  };
  return keeps_most(grid) || keeps_most(transposed(grid));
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
            "the given {given} in {cell} was changed to {digit}"_msg.with(
                {{"given", puzzle[cell]}, {"cell", cell_message(cell)}, {"digit", grid[cell]}}),
            changed};
  }
  if (const auto blanks = blanks_of(grid); !blanks.empty()) {
    const Wording wording = blanks.size() == 1 ? "a blank is left, in {cell}"_msg
                                               : "{count} blanks are left, from {cell} on"_msg;
    return {Fault::blanks_left,
            wording.with({{"count", blanks.size()}, {"cell", cell_message(blanks.front())}}),
            blanks};
  }
  if (const auto houses = houses_with_repeats(grid); !houses.empty()) {
    const auto [first, second, digit] = *find_repeat(grid, houses.front());
    return {Fault::repeat,
            "{house} repeats the digit {digit}, in {first} and {second}"_msg.with(
                {{"house", house_message(houses.front())},
                 {"digit", digit},
                 {"first", cell_message(first)},
                 {"second", cell_message(second)}}),
            repeating_cells(grid)};
  }
  const Grid least = smallest ? solve(puzzle).grid : grid;
  const auto other = cells_where([&](int cell) { return grid[cell] != least[cell]; });
  if (other.empty()) return {};
  const int cell = other.front();
  return {Fault::not_smallest,
          "a solution, but not the smallest, which has {least} in {cell} and not {digit}"_msg.with(
              {{"least", least[cell]}, {"cell", cell_message(cell)}, {"digit", grid[cell]}}),
          other};
}

Answer find_fault(const Grid& puzzle, const Reading& reading, const std::vector<Grid>& grids,
                  const Rules& rules) {
  if (grids.size() > 1) return {Fault::several_grids, "more than one grid was printed"_msg};
  if (!reading.departure.empty()) return {Fault::bad_layout, reading.departure};
  const auto odd = cells_where([&](int cell) { return !fits_a_cell(reading.numbers[cell]); });
  if (odd.empty()) return check_grid(puzzle, grids.front(), rules.smallest);
  Wording wording = "{cell} holds {number}, which is no digit from 1 to 9"_msg;
  if (rules.form == Form::leetcode) wording = "{cell} holds no character from '1' to '9'"_msg;
  if (rules.form == Form::integers) wording = "{cell} holds no integer from 1 to 9"_msg;
  const int cell = odd.front();
  return {Fault::not_a_digit,
          wording.with({{"cell", cell_message(cell)}, {"number", reading.numbers[cell]}}), odd};
}

}  // namespace

Answer check_answer(const Grid& puzzle, std::string_view output, const Rules& rules) {
  if (lines_of(output).empty()) {
    return {Fault::nothing_printed, rules.form == Form::program ? "nothing was printed"_msg
                                                                : "solveSudoku did not return"_msg};
  }
  const Reading reading = read_output(output, rules.layout);
  std::vector<Grid> grids = grids_in(reading.numbers);
  if (!reading.departure.empty()) {
    const auto is_answer = [&](const Grid& grid) { return resembles(puzzle, grid); };
    grids.erase(std::ranges::find_if_not(grids, is_answer), grids.end());
  }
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

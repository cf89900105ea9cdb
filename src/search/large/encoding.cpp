// A grid as groups of variables: a variable for each candidate that singles leave open, and a group
// for each cell and for each digit in a house.
#include <algorithm>
#include <bit>

#include "search/large/counting.hpp"
#include "search/large/large.hpp"
#include "search/large/learner.hpp"

namespace nonet::search {
namespace {

using Candidates = std::vector<std::uint32_t>;

// Applies naked and hidden singles. Returns false on a contradiction.
bool apply_singles(const std::vector<int>& house, Candidates& candidates) {
  std::uint32_t placed = 0;
  std::uint32_t once = 0;
  std::uint32_t twice = 0;
  for (const int cell : house) {
    const std::uint32_t digits = candidates[cell];
    if (std::has_single_bit(digits)) {
      if ((placed & digits) != 0) return false;
      placed |= digits;
    }
    twice |= once & digits;
    once |= digits;
  }
  for (const int cell : house) {
    std::uint32_t& digits = candidates[cell];
    const std::uint32_t hidden = digits & ~twice;
    // Of two digits that need this cell, one is left without a place, which the next pass sees.
    if (!std::has_single_bit(digits))
      digits = hidden != 0 ? std::bit_floor(hidden) : digits & ~placed;
  }
  return once == (1U << house.size()) - 1;
}

bool apply_all_singles(const Latin& puzzle, Candidates& candidates) {
  for (Candidates before; before != candidates;) {
    before = candidates;
    for (const std::vector<int>& house : puzzle.houses) {
      if (!apply_singles(house, candidates)) return false;
    }
  }
  return std::ranges::count(candidates, 0U) == 0;
}

// A cell's variables are numbered in the order of its candidates.
struct Encoding {
  Encoding(const Latin& puzzle, const Candidates& candidates) {
    for (const std::uint32_t digits : candidates) {
      first_of_cell.push_back(variables);
      if (std::has_single_bit(digits)) continue;
      for (int& variable : groups.emplace_back(std::popcount(digits))) variable = variables++;
      ++open_cells;
    }
    for (const std::vector<int>& house : puzzle.houses) {
      for (std::uint32_t digit = 1; digit < 1U << puzzle.side; digit *= 2) {
        std::vector<int> places;
        for (const int cell : house) {
          if ((candidates[cell] & digit) == 0) continue;
          places.push_back(first_of_cell[cell] + std::popcount(candidates[cell] & (digit - 1)));
        }
        if (places.size() > 1) groups.push_back(std::move(places));
      }
    }
  }

  int variables = 0;
  int open_cells = 0;  // Their groups come first.
  std::vector<int> first_of_cell;
  std::vector<std::vector<int>> groups;
};

}  // namespace

bool search_by_learning(const Latin& puzzle, const VisitDigits& visit, const SpendGuesses& spend) {
  Candidates candidates(puzzle.candidates.begin(), puzzle.candidates.end());
  if (!apply_all_singles(puzzle, candidates)) return true;
  const Encoding encoding(puzzle, candidates);
  Learner learner(encoding.variables);
  for (const std::vector<int>& group : encoding.groups) learner.add_group(group);

  bool solvable = false;
  std::vector<std::uint8_t> digits(candidates.size());
  const auto read_solution = [&] {
    for (std::size_t cell = 0; cell < digits.size(); ++cell) {
      std::uint32_t rest = candidates[cell];
      int variable = encoding.first_of_cell[cell];
      while (!std::has_single_bit(rest) && !learner.is_true(variable++)) rest &= rest - 1;
      digits[cell] = std::countr_zero(rest) + 1;
    }
    solvable = true;
    return visit(digits);
  };

  // Counting is tried once, when the learner has spent about as long as that takes.
  constexpr std::uint64_t kGuessesBeforeCounting = 1024;
  constexpr int kCountingRounds = 512;
  bool hopeless = false;
  std::uint64_t guesses = 0;
  const auto spend_or_count = [&](std::uint64_t more) {
    guesses += more;
    hopeless = guesses == kGuessesBeforeCounting && !solvable &&
               fails_by_counting(encoding.groups, encoding.open_cells, encoding.variables,
                                 kCountingRounds);
    return !hopeless && spend(more);
  };
  return learner.search(read_solution, spend_or_count) || hopeless;
}

}  // namespace nonet::search

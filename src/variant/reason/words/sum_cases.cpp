// Why a sum cannot hold with a certain digit: one side would be too large, or the rest cannot be
// made.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <utility>

#include "logic/english/words.hpp"
#include "variant/reason/narrower.hpp"
#include "variant/reason/words/arithmetic.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet::reason {
namespace {

using logic::say;

// The least or the most that one side of a sum can be, with some candidates.
struct SideLimit {
  int amount;
  Candidates grid;
};

// One side of a sum is larger than the other can be.
struct Imbalance {
  int larger;
  SideLimit least;
  SideLimit most;

  // Widens it to cover another, if it then still holds.
  bool absorb(const Imbalance& other) {
    const SideLimit& low = other.least.amount < least.amount ? other.least : least;
    const SideLimit& high = other.most.amount > most.amount ? other.most : most;
    if (other.larger != larger || low.amount <= high.amount) return false;
    *this = {larger, low, high};
    return true;
  }
};

class SumCases {
 public:
  SumCases(const Fact& sum, const Names& names) : sum_(sum), names_(names), narrower_(names.book) {
    for (std::size_t i = 0; i < sum.cells.size(); ++i) {
      Fact& side = sides_[sum.weights[i] > 0 ? 0 : 1];
      side.cells.push_back(sum.cells[i]);
      side.weights.push_back(std::abs(sum.weights[i]));
    }
    constants_ = {std::max(-*sum.total, 0), std::max(*sum.total, 0)};
  }

  // Sentences for some digits of one cell, and perhaps a further candidate that is true.
  std::vector<std::string> sentences(int cell, Mask digits, std::optional<Candidate> further,
                                     const Candidates& start) {
    const Candidates grid = further ? supposing(*further, start) : start;
    const auto lead = [&](Mask own) {
      const std::string also =
          further && further->cell != cell
              ? say(" and {} in {}", {names_.digit(further->digit), names_.cell(further->cell)})
              : "";
      return say(" With {} in {}{}, ", {names_.digits(own), names_.cell(cell), also});
    };
    std::vector<std::pair<Mask, Imbalance>> runs;
    std::vector<std::string> found;
    for (const int bit : bits_of(digits & grid[cell])) {
      std::vector<Candidate> supposed = {{cell, bit + 1}};
      if (further) supposed.push_back(*further);
      const Candidates trial = supposing(supposed[0], grid);
      auto own = imbalance(trial);
      if (!own) {
        found.push_back(lead(only(bit + 1)) + shortfall(rest_of(sum_, supposed), trial));
      } else if (!runs.empty() && runs.back().second.absorb(*own)) {
        runs.back().first |= only(bit + 1);
      } else {
        runs.emplace_back(only(bit + 1), std::move(*own));
      }
    }
    for (const auto& [own, run] : runs) found.push_back(lead(own) + in_words(run, cell));
    return found;
  }

  std::optional<Imbalance> imbalance(const Candidates& grid) {
    for (const int larger : {0, 1}) {
      const auto least = limit(larger, grid, 1);
      const auto most = limit(1 - larger, grid, -1);
      if (least && most && *least > *most) return Imbalance{larger, {*least, grid}, {*most, grid}};
    }
    return std::nullopt;
  }

  // A side that is only a number, or only the `known` cell, goes without saying.
  std::string in_words(const Imbalance& found, int known = -1) {
    const auto is_plain = [&](int side) {
      const Cells& cells = sides_[side].cells;
      return cells.empty() || (cells == Cells{known} && constants_[side] == 0);
    };
    const int larger = found.larger;
    const auto least = [&] { return clause(larger, "least", found.least); };
    const auto most = [&] { return clause(1 - larger, "most", found.most); };
    if (is_plain(1 - larger)) return least() + ", which is too much.";
    return is_plain(larger) ? most() + ", which is too little." : least() + ", but " + most() + '.';
  }

 private:
  [[nodiscard]] Candidates supposing(Candidate own, Candidates grid) const {
    for (const int cell : sum_.cells) {
      if (names_.book.sees(own.cell, cell)) grid[cell] &= ~only(own.digit);
    }
    grid[own.cell] &= only(own.digit);
    return grid;
  }

  // The first amount that a side can make, going up from the least or down from the most.
  std::optional<int> limit(int side, const Candidates& grid, int direction) {
    const Fact& own = sides_[side];
    int least = 0;
    int most = 0;
    for (std::size_t i = 0; i < own.cells.size(); ++i) {
      if (grid[own.cells[i]] == 0) return std::nullopt;
      least += own.weights[i] * lowest(grid[own.cells[i]]);
      most += own.weights[i] * highest(grid[own.cells[i]]);
    }
    Statement statement = names_.book.sum_of(own);
    for (int total = direction > 0 ? least : most; total >= least && total <= most;
         total += direction) {
      statement.fact.total = total;
      if (narrower_.narrow(statement, grid)) return total + constants_[side];
    }
    return std::nullopt;
  }

  // "3+2+1 = ", the digits with which a side reaches its limit. Empty if none are found.
  std::string working(int side, SideLimit reached) {
    const Fact& own = sides_[side];
    Statement statement = names_.book.sum_of(own);
    statement.fact.total = reached.amount - constants_[side];
    std::vector<std::string> terms;
    for (std::size_t i = 0; i < own.cells.size(); ++i) {
      const int cell = own.cells[i];
      Mask digits = reached.grid[cell];
      const auto trial = [&] { return supposing({cell, lowest(digits)}, reached.grid); };
      while (digits != 0 && !narrower_.narrow(statement, trial())) digits &= digits - 1;
      if (digits == 0) return {};
      reached.grid = trial();
      terms.push_back(weighted(own.weights[i], names_.digit(lowest(digits))));
    }
    if (constants_[side] > 0) terms.push_back(std::to_string(constants_[side]));
    std::string text = joined(terms, "+");
    std::erase(text, ' ');
    return terms.size() > 1 ? text + " = " : "";
  }

  std::string clause(int side, const char* extreme, const SideLimit& reached) {
    constexpr std::size_t kMostNamed = 3;
    const Fact& own = sides_[side];
    std::vector<std::string> terms(own.cells.size());
    for (std::size_t i = 0; i < own.cells.size(); ++i) {
      terms[i] = weighted(own.weights[i], names_.cell(own.cells[i]));
    }
    if (constants_[side] > 0) terms.push_back(std::to_string(constants_[side]));
    const char* const whole = sides_[1].cells.empty() ? "the sum"
                              : side == 0             ? "the left side"
                                                      : "the right side";
    return say(
        "{} is at {} {}{}",
        {terms.size() > kMostNamed ? whole : joined(terms, " + "), extreme,
         terms.size() > kMostListed ? "" : working(side, reached), std::to_string(reached.amount)});
  }

  [[nodiscard]] std::string shortfall(const Fact& rest, const Candidates& grid) const {
    constexpr std::size_t kMostShown = 4;
    std::vector<Candidate> left;
    for (const int cell : sum_.cells) {
      if (grid[cell] == 0) return names_.cell(cell) + " has no digit left.";
      if (std::ranges::count(rest.cells, cell) == 0) continue;
      for (const int bit : bits_of(grid[cell])) left.push_back({cell, bit + 1});
    }
    if (rest.cells.size() > kMostListed) return "the other cells cannot make up the rest.";
    return say(
        "that needs {}, which {} cannot make.",
        {in_cells(rest, names_),
         rest.cells.size() > kMostShown ? "their candidates" : names_.cells_with_digits(left)});
  }

  const Fact& sum_;
  const Names& names_;
  Narrower narrower_;
  std::array<Fact, 2> sides_;  // As the equation is written, with positive weights.
  std::array<int, 2> constants_;
};

}  // namespace

std::string failing_cases(const Fact& sum, const std::vector<Candidate>& lost,
                          const std::vector<Candidate>& places, const Candidates& grid,
                          const Names& names) {
  constexpr std::size_t kMostSentences = 5;
  std::vector<std::optional<Candidate>> furthers(places.begin(), places.end());
  if (furthers.empty()) furthers.emplace_back();
  SumCases cases(sum, names);
  std::string text;
  std::size_t told = 0;
  for (const int cell : cells_of(lost)) {
    Mask digits = 0;
    for (const Candidate each : lost) digits |= each.cell == cell ? only(each.digit) : 0;
    for (const auto& further : furthers) {
      for (const std::string& sentence : cases.sentences(cell, digits, further, grid)) {
        if (++told > kMostSentences) return text + " The other cases fail likewise.";
        text += sentence;
      }
    }
  }
  return text;
}

std::string case_without(const Fact& sum, int digit, Candidates grid, const Names& names) {
  for (const int cell : sum.cells) grid[cell] &= ~only(digit);
  SumCases cases(sum, names);
  const auto found = cases.imbalance(grid);
  return found ? say(" With no {}, {}", {names.digit(digit), cases.in_words(*found)}) : "";
}

}  // namespace nonet::reason

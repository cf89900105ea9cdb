#include "puzzle/clues.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "grid/bits.hpp"
#include "variant/rules/rules.hpp"
#include "variant/solver.hpp"

namespace nonet {
namespace {

Clues clues_of(const Variant& puzzle) {
  Clues clues;
  for (int cell = 0; cell < std::ssize(puzzle.candidates); ++cell) {
    if (puzzle.candidates[cell] != variant::up_to(puzzle.size)) clues.push_back({false, cell});
  }
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule) clues.push_back({true, rule});
  return clues;
}

// The clues must be in order.
Variant without(Variant puzzle, std::span<const Clue> clues) {
  for (std::size_t i = clues.size(); i-- > 0;) {
    if (clues[i].is_rule) {
      puzzle.rules.erase(puzzle.rules.begin() + clues[i].index);
    } else {
      puzzle.candidates[clues[i].index] = variant::up_to(puzzle.size);
    }
  }
  return puzzle;
}

// Drops clues, last first, for as long as there is no solution. Dropping more never takes a
// solution away, so a clue that was needed stays needed.
//
// With few clues left, a proof that there is no solution can take very long. So a clue stays for
// the time being if the proof is not quick, which leads to the conflict that is easiest to see.
class ConflictSearch {
 public:
  ConflictSearch(const Variant& puzzle, const Budget& budget) : puzzle_(puzzle), purse_(budget) {}

  std::optional<Clues> run() {
    constexpr std::uint64_t kFirstPatience = 128;
    Clues doubtful = clues_of(puzzle_);
    for (std::uint64_t patience = kFirstPatience; !doubtful.empty(); patience *= 4) {
      doubtful = sift(std::move(doubtful), patience);
      if (purse_.empty()) return std::nullopt;
    }
    std::ranges::sort(needed_, {}, rank_of);
    return needed_;
  }

 private:
  enum class Trial : std::uint8_t { conflict, solvable, undecided };

  static std::pair<bool, int> rank_of(Clue clue) { return {clue.is_rule, clue.index}; }

  // Returns those that are still in doubt. While clues can go, ever more are tried at once.
  Clues sift(Clues untried, std::uint64_t patience) {
    Clues doubtful;
    for (std::size_t count = 1; !untried.empty() && !purse_.empty();) {
      count = std::min(count, untried.size());
      Clues dropped = dropped_;
      dropped.insert(dropped.end(), untried.end() - static_cast<int>(count), untried.end());
      std::ranges::sort(dropped, {}, rank_of);
      const Trial trial = try_without(dropped, patience);
      if (trial == Trial::conflict) {
        dropped_ = std::move(dropped);
        untried.resize(untried.size() - count);
        count *= 2;
      } else if (count > 1) {
        count = 1;
      } else {
        (trial == Trial::solvable ? needed_ : doubtful).push_back(untried.back());
        untried.pop_back();
      }
    }
    std::ranges::reverse(doubtful);
    return doubtful;
  }

  Trial try_without(const Clues& dropped, std::uint64_t patience) {
    const Variant part = without(puzzle_, dropped);
    const Budget share = purse_.share(patience);
    variant::Solver solver(part, share, puzzle_);
    if (!solver.find(part.candidates, 1).empty()) return Trial::solvable;
    return solver.gave_up() ? Trial::undecided : Trial::conflict;
  }

  const Variant& puzzle_;
  variant::Purse purse_;
  Clues dropped_;
  Clues needed_;
};

bool is_spare(Clue clue, const Variant& puzzle, const Variant::Digits& solution,
              const Budget& budget) {
  Variant rest = without(puzzle, {&clue, 1});
  // Any new solution has a digit that the cell was denied.
  if (!clue.is_rule) rest.candidates[clue.index] &= ~puzzle.candidates[clue.index];
  bool has_old = !clue.is_rule;
  bool has_new = false;
  variant::Solver(rest, budget).search(rest.candidates, [&](std::span<const std::uint8_t> digits) {
    (std::ranges::equal(digits, solution) ? has_old : has_new) = true;
    return !has_new;
  });
  return has_old && !has_new;
}

void add_cells(const Rule& rule, std::vector<int>& cells) {
  const auto add = [&](const std::vector<int>& more) {
    for (const int cell : more) {
      if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    }
  };
  add(rule.cells);
  if (variant::type_of(rule.kind).more == variant::More::cells) add(rule.more);
  for (const Rule& part : rule.parts) add_cells(part, cells);
}

std::string describe_cell(int cell, const Variant& puzzle) {
  const std::string digits = digits_in(puzzle.candidates[cell], puzzle.size);
  const bool given = variant::count_of(puzzle.candidates[cell]) == 1;
  return variant::name_of(cell, puzzle.size) + '=' + (given ? digits : '{' + digits + '}');
}

// Several lines or dots may start in one cell, so their ends are named too.
std::string describe_rule(Clue clue, const Variant& puzzle) {
  using enum variant::Shape;
  std::string name = "the " + name_of(clue, puzzle);
  const std::vector<int> cells = cells_of(clue, puzzle);
  if (cells.empty()) return name;
  const std::string first = variant::name_of(cells.front(), puzzle.size);
  const variant::Shape shape = variant::type_of(puzzle.rules[clue.index].kind).shape;
  const bool has_no_ends = shape == group || shape == clone || shape == compound;
  if (cells.size() == 1 || has_no_ends) return name + " at " + first;
  return name + " from " + first + " to " + variant::name_of(cells.back(), puzzle.size);
}

}  // namespace

std::optional<Clues> least_conflict(const Variant& puzzle, const Budget& budget) {
  return ConflictSearch(puzzle, budget).run();
}

std::optional<Clues> spare_clues(const Variant& puzzle, const Budget& budget) {
  variant::Purse purse(budget);
  const auto solution = solve_any(puzzle, purse.share());
  if (!solution) return std::nullopt;
  Clues spare;
  for (const Clue clue : clues_of(puzzle)) {
    if (is_spare(clue, puzzle, *solution, purse.share())) spare.push_back(clue);
    if (purse.empty()) return std::nullopt;
  }
  return spare;
}

std::string name_of(Clue clue, const Variant& puzzle) {
  if (clue.is_rule) return variant::name_of(puzzle.rules[clue.index].kind);
  return variant::count_of(puzzle.candidates[clue.index]) == 1 ? "given" : "givenPencilMarks";
}

std::vector<int> cells_of(Clue clue, const Variant& puzzle) {
  if (!clue.is_rule) return {clue.index};
  std::vector<int> cells;
  add_cells(puzzle.rules[clue.index], cells);
  return cells;
}

std::string describe(const Clues& clues, const Variant& puzzle) {
  std::string text;
  for (const Clue clue : clues) {
    if (!text.empty()) text += clue.is_rule ? ", " : " ";
    text += clue.is_rule ? describe_rule(clue, puzzle) : describe_cell(clue.index, puzzle);
  }
  return text;
}

std::string digits_in(std::uint32_t digits, int size) {
  std::string text;
  for (const int bit : bits_of(digits)) {
    text += (size > 9 && !text.empty() ? "," : "") + std::to_string(bit + 1);
  }
  return text;
}

}  // namespace nonet

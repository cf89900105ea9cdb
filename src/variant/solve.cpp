// Each question about a puzzle, as searches that find solutions in any order.
#include <algorithm>

#include <nonet/variant.hpp>

#include "grid/bits.hpp"
#include "variant/counting.hpp"
#include "variant/solver.hpp"

namespace nonet {
namespace {

using namespace variant;

template <class Answer>
std::optional<Answer> unless_given_up(const Solver& solver, Answer answer) {
  return solver.gave_up() ? std::nullopt : std::optional(std::move(answer));
}

Verdict verdict_of(const Variant& puzzle, std::size_t solutions) {
  if (solutions > 0) return solutions == 1 ? Verdict::unique : Verdict::multiple;
  return !why_invalid(puzzle) && find_clash(puzzle) ? Verdict::clash : Verdict::none;
}

// The digits that the cells before `cell` have, in its row and its column.
Mask placed_before(const Digits& digits, int cell, int size) {
  Mask placed = 0;
  for (int left = cell - cell % size; left < cell; ++left) placed |= only(digits[left]);
  for (int above = cell % size; above < cell; above += size) placed |= only(digits[above]);
  return placed;
}

// Lowers one cell after another, for as long as a solution remains.
Digits smallest(Solver& solver, const Variant& puzzle, Digits best) {
  Candidates candidates = puzzle.candidates;
  for (int cell = 0; cell < std::ssize(best); ++cell) {
    const Mask lower = up_to(best[cell] - 1) & ~placed_before(best, cell, puzzle.size);
    for (const int bit : bits_of(candidates[cell] & lower)) {
      candidates[cell] = Mask{1} << bit;
      std::vector<Digits> found = solver.find(candidates, 1);
      if (found.empty()) continue;
      best = std::move(found[0]);
      break;
    }
    candidates[cell] = only(best[cell]);
  }
  return best;
}

// Sorts the solutions if they are few, and else splits them by the digit in the next cell.
class Lister {
 public:
  Lister(Solver& solver, Candidates candidates, const std::function<bool(const Digits&)>& visit)
      : solver_(solver), candidates_(std::move(candidates)), visit_(visit) {}

  // The cells before `cell` have one candidate. `known` are some of the solutions, in order.
  bool list(std::size_t cell, std::span<const Digits> known) {
    std::vector<Digits> found;
    if (known.size() < kFew) {
      found = solver_.find(candidates_, kFew);
      if (solver_.gave_up()) return false;
      // Spelt out, since g++ 12 warns falsely of the vectors' own comparison.
      std::ranges::sort(found, std::ranges::lexicographical_compare);
      if (found.size() < kFew) return std::ranges::all_of(found, std::cref(visit_));
      known = found;
    }
    const Mask digits = candidates_[cell];
    for (const int bit : bits_of(digits)) {
      candidates_[cell] = Mask{1} << bit;
      const auto digit_there = [&](const Digits& solution) -> int { return solution[cell]; };
      const auto with_digit = std::ranges::equal_range(known, bit + 1, {}, digit_there);
      if (!list(cell + 1, {with_digit.begin(), with_digit.end()})) return false;
    }
    candidates_[cell] = digits;
    return true;
  }

 private:
  static constexpr std::size_t kFew = 256;

  Solver& solver_;
  Candidates candidates_;
  const std::function<bool(const Digits&)>& visit_;
};

}  // namespace

std::optional<VariantSolution> solve(const Variant& puzzle, const Budget& budget) {
  Solver solver(puzzle, budget);
  std::vector<Digits> found = solver.find(puzzle.candidates, 2);
  VariantSolution solution = {verdict_of(puzzle, found.size()), {}};
  if (found.size() == 1) solution.digits = std::move(found[0]);
  if (found.size() == 2) solution.digits = smallest(solver, puzzle, std::ranges::min(found));
  return unless_given_up(solver, std::move(solution));
}

std::optional<Digits> solve_any(const Variant& puzzle, const Budget& budget) {
  Solver solver(puzzle, budget);
  std::vector<Digits> found = solver.find(puzzle.candidates, 1);
  found.resize(1);
  return unless_given_up(solver, std::move(found[0]));
}

std::optional<Verdict> check(const Variant& puzzle, const Budget& budget) {
  Solver solver(puzzle, budget);
  const std::size_t solutions = solver.find(puzzle.candidates, 2).size();
  return unless_given_up(solver, verdict_of(puzzle, solutions));
}

std::optional<Count> count(const Variant& puzzle, std::uint64_t limit, const Budget& budget) {
  if (const auto classic = why_invalid(puzzle) ? std::nullopt : as_classic(puzzle)) {
    bool stopped = false;
    const Count total = count(*classic, limit, [&](std::uint64_t found) {
      return !(stopped = budget.watcher && !budget.watcher(found));
    });
    return stopped ? std::nullopt : std::optional(total);
  }
  constexpr std::uint64_t kMany = 2000;
  Purse purse(budget);
  Count total;
  std::optional<Cells> ruled;
  Solver(puzzle, purse.share()).search(puzzle.candidates, [&](std::span<const std::uint8_t>) {
    total.limit_reached = ++total.solutions == limit;
    if (total.solutions == kMany && !total.limit_reached) ruled = few_ruled_cells(puzzle);
    return !total.limit_reached && !ruled;
  });
  if (ruled) total = count_around(*ruled, puzzle, limit, purse);
  return purse.empty() ? std::nullopt : std::optional(total);
}

std::optional<Candidates> possible(const Variant& puzzle, const Budget& budget) {
  constexpr std::size_t kFew = 16;
  Solver solver(puzzle, budget);
  Candidates candidates = puzzle.candidates;
  Candidates seen(candidates.size());
  const auto find = [&](std::size_t most) {
    const std::vector<Digits> found = solver.find(candidates, most);
    for (const Digits& digits : found) {
      for (std::size_t i = 0; i < seen.size(); ++i) seen[i] |= only(digits[i]);
    }
    return found.size() == most;
  };
  if (!find(kFew)) return unless_given_up(solver, std::move(seen));
  for (std::size_t cell = 0; cell < seen.size(); ++cell) {
    do {
      candidates[cell] &= ~seen[cell];
    } while (candidates[cell] != 0 && find(1));
    candidates[cell] = seen[cell];
  }
  return unless_given_up(solver, std::move(seen));
}

bool for_each_solution(const Variant& puzzle, const std::function<bool(const Digits&)>& visit,
                       const Budget& budget) {
  Solver solver(puzzle, budget);
  Lister(solver, puzzle.candidates, visit).list(0, {});
  return !solver.gave_up();
}

}  // namespace nonet

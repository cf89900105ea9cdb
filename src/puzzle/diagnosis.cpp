#include "puzzle/diagnosis.hpp"

#include <vector>

#include "grid/houses.hpp"

namespace nonet::teach {
namespace {

std::string digits_of(DigitSet digits) {
  std::string text;
  for (const int digit : digits) text += static_cast<char>('0' + digit);
  return text;
}

// "r1c2=3" for a given, and "r1c2={34}" for pencil marks.
std::string describe_cell(int cell, DigitSet candidates) {
  const std::string digits = digits_of(candidates);
  return cell_name(cell) + '=' + (digits.size() == 1 ? digits : '{' + digits + '}');
}

// Frees one cell after another, and keeps only those without which there would be a solution.
// Freeing more never takes a solution away, so a cell that was needed stays needed.
Marks smallest_conflict(Marks puzzle) {
  for (int cell = kCells - 1; cell >= 0; --cell) {
    const DigitSet candidates = puzzle[cell];
    if (candidates == DigitSet::all()) continue;
    puzzle[cell] = DigitSet::all();
    if (solve_any(puzzle)) puzzle[cell] = candidates;
  }
  return puzzle;
}

std::string why_no_solution(const Marks& puzzle) {
  const Marks conflict = smallest_conflict(puzzle);
  std::string cells;
  for (int cell = 0; cell < kCells; ++cell) {
    if (conflict[cell] != DigitSet::all()) cells += ' ' + describe_cell(cell, conflict[cell]);
  }
  const bool givens_only = conflict == Marks(conflict.singles());
  return (givens_only ? "these givens conflict:" : "these pencil marks conflict:") + cells;
}

std::vector<int> cells_that_differ(const Marks& puzzle) {
  std::vector<Grid> solutions;
  for_each_solution(puzzle, [&](const Grid& solution) {
    solutions.push_back(solution);
    return solutions.size() < 2;
  });
  std::vector<int> cells;
  for (int cell = 0; cell < kCells; ++cell) {
    if (solutions.front()[cell] != solutions.back()[cell]) cells.push_back(cell);
  }
  return cells;
}

std::string why_several(const Marks& puzzle) {
  std::string reason = "two solutions differ in";
  for (const int cell : cells_that_differ(puzzle)) reason += ' ' + cell_name(cell);
  return reason;
}

}  // namespace

std::string describe(const Clash& clash) {
  return cell_name(clash.first) + " and " + cell_name(clash.second) + " both hold " +
         std::to_string(clash.digit);
}

std::string why(Verdict verdict, const Marks& puzzle) {
  switch (verdict) {
    case Verdict::clash: return describe(*find_clash(puzzle.singles()));
    case Verdict::none: return why_no_solution(puzzle);
    case Verdict::multiple: return why_several(puzzle);
    default: return {};
  }
}

std::vector<int> cells_at_fault(Verdict verdict, const Marks& puzzle) {
  if (verdict == Verdict::unique) return {};
  if (verdict == Verdict::multiple) return cells_that_differ(puzzle);
  if (const auto clash = find_clash(puzzle.singles())) return {clash->first, clash->second};
  const Marks conflict = smallest_conflict(puzzle);
  std::vector<int> cells;
  for (int cell = 0; cell < kCells; ++cell) {
    if (conflict[cell] != DigitSet::all()) cells.push_back(cell);
  }
  return cells;
}

std::string why_wrong(const Grid& answer, const Marks& puzzle) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (answer[cell] == 0) return "the answer leaves " + cell_name(cell) + " blank";
    if (puzzle[cell].contains(answer[cell])) continue;
    return "the answer has " + std::to_string(answer[cell]) + " in " + cell_name(cell) +
           (puzzle[cell].size() == 1 ? ", where the given is " : ", where the candidates are ") +
           digits_of(puzzle[cell]);
  }
  const auto clash = find_clash(answer);
  return clash ? "in the answer, " + describe(*clash) : "";
}

}  // namespace nonet::teach

#include "puzzle/diagnosis.hpp"

#include <algorithm>

#include "puzzle/record.hpp"
#include "variant/rules/rules.hpp"
#include "variant/solver.hpp"

namespace nonet {
namespace {

using variant::Mask;
using variant::name_of;

// Whether the candidates and this one rule are at odds, even without a guess.
bool fails_alone(const Rule& rule, const Variant& puzzle) {
  variant::Model model(puzzle);
  variant::type_of(rule.kind).impose(rule, model);
  const auto stop = [](auto) { return false; };
  return variant::Search(model).run(puzzle.candidates, stop, stop);
}

// Only the classic engine finds different solutions first on different CPUs, so for it they are the
// smallest two. Elsewhere those may take far longer to find than any two.
Diagnosis why_several(const Variant& puzzle, const Budget& budget) {
  std::vector<Digits> two;
  if (variant::as_classic(puzzle)) {
    for_each_solution(puzzle, [&](const Digits& solution) {
      two.push_back(solution);
      return two.size() < 2;
    });
  } else {
    two = variant::Solver(puzzle, budget).find(puzzle.candidates, 2);
  }
  Diagnosis found = {"two solutions differ in"};
  for (int cell = 0; two.size() == 2 && cell < std::ssize(two[0]); ++cell) {
    if (two[0][cell] == two[1][cell]) continue;
    found.reason += ' ' + name_of(cell, puzzle.size);
    found.cells.push_back(cell);
  }
  return found;
}

// A data set has millions of answers, nearly all of them right, so this builds no model.
bool fills_each_house(const Digits& answer, const Variant& puzzle) {
  variant::HouseMasks columns = {};
  variant::HouseMasks regions = {};
  Mask repeated = 0;
  for (int row = 0, cell = 0; row < puzzle.size; ++row) {
    Mask in_row = 0;
    for (int column = 0; column < puzzle.size; ++column, ++cell) {
      const Mask digit = variant::only(answer[cell]);
      Mask outside = 0;
      const int number = puzzle.regions[cell];
      Mask& region = number == Variant::kNoRegion ? outside : regions[number];
      repeated |= (in_row | columns[column] | region) & digit;
      in_row |= digit;
      columns[column] |= digit;
      region |= digit;
    }
  }
  return repeated == 0;
}

}  // namespace

Diagnosis describe_clash(const Variant& puzzle) {
  const auto classic = variant::as_classic(puzzle);
  const auto clash = classic ? find_clash(classic->singles()) : variant::find_clash(puzzle);
  if (!clash) return {};
  return {name_of(clash->first, puzzle.size) + " and " + name_of(clash->second, puzzle.size) +
              " both hold " + std::to_string(clash->digit),
          {clash->first, clash->second}};
}

Diagnosis describe_conflict(const Clues& conflict, const Variant& puzzle) {
  const auto is_marks = [&](Clue clue) {
    return variant::count_of(puzzle.candidates[clue.index]) != 1;
  };
  const std::string names = describe(conflict, puzzle);
  Diagnosis found;
  if (conflict.empty()) {
    found.reason = "no grid has these regions";
  } else if (!conflict.back().is_rule) {
    const std::string what = std::ranges::any_of(conflict, is_marks) ? "pencil marks" : "givens";
    found.reason = "these " + what + " conflict: " + names;
  } else {
    found.reason = conflict.size() == 1 ? names + " cannot be met" : "these conflict: " + names;
  }
  for (const Clue clue : conflict) {
    for (const int cell : cells_of(clue, puzzle)) found.cells.push_back(cell);
  }
  found.cells = variant::each_once(found.cells);
  return found;
}

Diagnosis diagnose(Verdict verdict, const Variant& puzzle, const Budget& budget) {
  switch (verdict) {
    case Verdict::clash: return describe_clash(puzzle);
    case Verdict::none: {
      const std::optional<Clues> conflict = least_conflict(puzzle, budget);
      return conflict ? describe_conflict(*conflict, puzzle) : Diagnosis();
    }
    case Verdict::multiple: return why_several(puzzle, budget);
    default: return {};
  }
}

std::string why_wrong(const Digits& answer, const Variant& puzzle) {
  for (int cell = 0; cell < std::ssize(answer); ++cell) {
    if (answer[cell] == 0) return "the answer leaves " + name_of(cell, puzzle.size) + " blank";
    const Mask allowed = puzzle.candidates[cell];
    if ((allowed & variant::only(answer[cell])) != 0) continue;
    return "the answer has " + std::to_string(answer[cell]) + " in " + name_of(cell, puzzle.size) +
           (variant::count_of(allowed) == 1 ? ", where the given is "
                                            : ", where the candidates are ") +
           digits_in(allowed, puzzle.size);
  }
  if (puzzle.rules.empty() && fills_each_house(answer, puzzle)) return {};
  const Variant full = variant::filled(puzzle, answer);
  const Verdict verdict = *check(full);
  if (verdict == Verdict::unique) return {};
  const auto broken =
      std::ranges::find_if(full.rules, [&](const Rule& rule) { return fails_alone(rule, full); });
  if (verdict == Verdict::clash || broken == full.rules.end()) {
    return "in the answer, " + diagnose(verdict, full).reason;
  }
  return "in the answer, " + variant::describe(*broken, full.size) + " cannot be met";
}

}  // namespace nonet

#include "puzzle/diagnosis.hpp"

#include <algorithm>

#include "grid/bits.hpp"
#include "puzzle/record.hpp"
#include "variant/rules/rules.hpp"
#include "variant/solver.hpp"

namespace nonet {
namespace {

using variant::Mask;
using variant::name_of;

// "34", or where digits go above 9, "3,12".
std::string digits_in(Mask digits, int size) {
  std::string text;
  for (const int bit : bits_of(digits)) {
    text += (size > 9 && !text.empty() ? "," : "") + std::to_string(bit + 1);
  }
  return text;
}

// Frees one cell after another, and keeps only those without which there would be a solution.
// Freeing more never takes a solution away, so a cell that was needed stays needed.
Diagnosis conflicting_givens(Variant puzzle, const Budget& budget) {
  const Mask all = variant::up_to(puzzle.size);
  variant::Solver solver(puzzle, budget);
  for (int cell = puzzle.size * puzzle.size - 1; cell >= 0; --cell) {
    const Mask digits = std::exchange(puzzle.candidates[cell], all);
    if (digits != all && (!solver.find(puzzle.candidates, 1).empty() || solver.gave_up())) {
      puzzle.candidates[cell] = digits;
    }
  }
  Diagnosis found = {has_pencil_marks(puzzle) ? "these pencil marks conflict:"
                                              : "these givens conflict:"};
  for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
    const Mask digits = puzzle.candidates[cell];
    if (digits == all) continue;
    const std::string text = digits_in(digits, puzzle.size);
    found.reason += ' ' + name_of(cell, puzzle.size) + '=' +
                    (variant::count_of(digits) == 1 ? text : '{' + text + '}');
    found.cells.push_back(cell);
  }
  return found;
}

// Whether the candidates and this one rule are at odds, even without a guess.
bool fails_alone(const Rule& rule, const Variant& puzzle) {
  variant::Model model(puzzle);
  variant::type_of(rule.kind).impose(rule, model);
  const auto stop = [](auto) { return false; };
  return variant::Search(model).run(puzzle.candidates, stop, stop);
}

Diagnosis why_no_solution(const Variant& puzzle, const Budget& budget) {
  Variant bare = puzzle;
  bare.rules.clear();
  if (puzzle.rules.empty() || check(bare, budget) == Verdict::none) {
    return conflicting_givens(bare, budget);
  }
  for (const Rule& rule : puzzle.rules) {
    if (!fails_alone(rule, puzzle)) continue;
    return {variant::describe(rule, puzzle.size) + " cannot be met", rule.cells};
  }
  return {"the rules and the givens cannot all be met at once"};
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

Diagnosis diagnose(Verdict verdict, const Variant& puzzle, const Budget& budget) {
  switch (verdict) {
    case Verdict::clash: return describe_clash(puzzle);
    case Verdict::none: return why_no_solution(puzzle, budget);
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
  return verdict == Verdict::unique ? "" : "in the answer, " + diagnose(verdict, full).reason;
}

}  // namespace nonet

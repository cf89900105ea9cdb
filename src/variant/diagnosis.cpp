#include "variant/diagnosis.hpp"

#include "variant/rules/rules.hpp"
#include "variant/solver.hpp"

namespace nonet::variant {
namespace {

// Whether the candidates and this one rule are at odds, even without a guess.
bool fails_alone(const Rule& rule, const Variant& puzzle) {
  Model model(puzzle);
  type_of(rule.kind).impose(rule, model);
  const auto stop = [](auto) { return false; };
  return Search(model).run(puzzle.candidates, stop, stop);
}

}  // namespace

std::string describe_clash(const Variant& puzzle) {
  const auto clash = find_clash(puzzle);
  if (!clash) return {};
  return name_of(clash->first, puzzle.size) + " and " + name_of(clash->second, puzzle.size) +
         " both hold " + std::to_string(clash->digit);
}

std::string why(Verdict verdict, const Variant& puzzle, const Budget& budget) {
  if (verdict == Verdict::clash) return describe_clash(puzzle);
  if (verdict == Verdict::none) {
    Variant plain = puzzle;
    plain.rules.clear();
    if (puzzle.rules.empty() || check(plain, budget) == Verdict::none) return "the givens conflict";
    for (const Rule& rule : puzzle.rules) {
      if (fails_alone(rule, puzzle)) return describe(rule, puzzle.size) + " cannot be met";
    }
    return "the rules and the givens cannot all be met at once";
  }
  const std::vector<Digits> two = Solver(puzzle, budget).find(puzzle.candidates, 2);
  std::string reason = "two solutions differ in";
  for (int cell = 0; two.size() == 2 && cell < std::ssize(two[0]); ++cell) {
    if (two[0][cell] != two[1][cell]) reason += ' ' + name_of(cell, puzzle.size);
  }
  return reason;
}

std::string why_wrong(const Digits& answer, const Variant& puzzle) {
  Variant filled = puzzle;
  for (int cell = 0; cell < std::ssize(answer); ++cell) {
    if (answer[cell] == 0) return "the answer leaves " + name_of(cell, puzzle.size) + " blank";
    filled.give(cell, answer[cell]);
    if ((filled.candidates[cell] & puzzle.candidates[cell]) != 0) continue;
    return "the answer has " + std::to_string(answer[cell]) + " in " + name_of(cell, puzzle.size) +
           ", which the puzzle rules out";
  }
  const Verdict verdict = *check(filled);
  return verdict == Verdict::unique ? "" : "in the answer, " + why(verdict, filled, {});
}

}  // namespace nonet::variant

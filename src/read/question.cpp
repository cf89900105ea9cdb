#include "read/question.hpp"

#include <algorithm>

#include "read/texts.hpp"
#include "variant/diagnosis.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::formats {
namespace {

struct Found {
  std::string text;
  bool unique;
};

std::optional<Found> find_answer(Question question, const Posed& posed, const Asking& asking) {
  const Variant& puzzle = posed.puzzle;
  if (question == Question::solve) {
    const auto found = solve(puzzle, asking.budget);
    if (!found) return std::nullopt;
    return Found{found->digits.empty() ? "" : grid_text(posed, found->digits, Layout::line),
                 found->verdict == Verdict::unique};
  }
  if (question == Question::count) {
    const auto found = count(puzzle, asking.limit, asking.budget);
    if (!found) return std::nullopt;
    return Found{std::to_string(found->solutions), found->solutions == 1};
  }
  if (question == Question::possible) {
    const auto found = possible(puzzle, asking.budget);
    if (!found) return std::nullopt;
    return Found{
        found->front() == 0 ? "" : variant::write_marks(*found, puzzle.size, posed.notation),
        std::ranges::all_of(*found, [](auto digits) { return variant::count_of(digits) == 1; })};
  }
  const auto verdict = check(puzzle, asking.budget);
  if (!verdict) return std::nullopt;
  const bool unique = verdict == Verdict::unique;
  if (question == Question::check) return Found{std::string(name(*verdict)), unique};
  return Found{unique ? "" : variant::why(*verdict, puzzle, asking.budget), unique};
}

Response spent(const Budget& budget) {
  if (budget.guesses == 0)
    return {Response::Status::gave_up, "gave up: no regions suit these rules"};
  return {Response::Status::gave_up, "gave up after " + std::to_string(budget.guesses) +
                                         " guesses; a larger budget allows more"};
}

}  // namespace

Response ask(Question question, std::string_view puzzle, const Asking& asking) {
  Posed posed;
  if (const auto fault = read_one_variant(puzzle, asking.reading, posed)) {
    return {Response::Status::refused, *fault};
  }
  const auto found = find_answer(question, posed, asking);
  if (!found) return spent(asking.budget);
  return {.text = found->text, .note = found->unique ? "" : passed_over_note(posed)};
}

std::optional<std::string> make_recipe(const VariantOptions& wanted, VariantRecipe& recipe) {
  recipe.start = Variant(wanted.size == 0 ? 9 : wanted.size);
  for (const std::string& name : wanted.rules) {
    if (name == "killer" || name == "jigsaw") {
      (name == "killer" ? recipe.killer : recipe.jigsaw) = true;
    } else if (auto fault = variant::add_named_rule(recipe.start, name)) {
      return fault;
    }
  }
  if (recipe.killer && recipe.symmetry != Symmetry::none) {
    return "a killer has no givens, so they can have no symmetry";
  }
  return std::nullopt;
}

Response generate_line(const VariantRecipe& recipe, std::uint64_t index, bool solved,
                       const Budget& budget) {
  auto made = generate_variant(recipe, index, budget);
  if (!made) return spent(budget);
  if (made->solution.empty()) return {Response::Status::refused, "no grid obeys these rules"};
  if (solved) made->puzzle = variant::filled(made->puzzle, made->solution);
  if (!recipe.killer && !recipe.jigsaw) return {.text = to_line(made->puzzle.givens())};
  return {.text = write_fpuzzles({.puzzle = made->puzzle, .answer = made->solution})};
}

}  // namespace nonet::formats

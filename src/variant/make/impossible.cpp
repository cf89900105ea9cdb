// The recipes that can be refused without trying.
#include <algorithm>
#include <bitset>
#include <string>

#include "logic/scale.hpp"
#include "variant/make/generate.hpp"

namespace nonet {
namespace variant {
namespace {

bool is_for_plain_puzzles(const VariantRecipe& recipe) {
  const Variant blank(recipe.start.size);
  return !recipe.jigsaw && !recipe.killer && recipe.start == blank;
}

// Without it, two digits that are both missing from the givens could be swapped.
bool tells_digits_apart(const VariantRecipe& recipe) {
  return recipe.killer || has_rule_on_values(recipe.start) ||
         recipe.start.candidates != Variant(recipe.start.size).candidates;
}

int fewest_givens(const VariantRecipe& recipe) {
  const int size = recipe.start.size;
  // Both are known from exhaustive searches.
  if (is_for_plain_puzzles(recipe) && size == 4) return 4;
  if (is_for_plain_puzzles(recipe) && size == 6) return 8;
  return tells_digits_apart(recipe) ? 0 : size - 1;
}

bool symmetry_allows(Range givens, Symmetry symmetry, int size) {
  std::bitset<Variant::kLargest * Variant::kLargest + 1> counts = 1;
  for (const Cells& orbit : orbits_of(symmetry, size)) counts |= counts << orbit.size();
  for (int count = std::max(givens.least, 0); count <= std::min(givens.most, size * size);
       ++count) {
    if (counts[count]) return true;
  }
  return false;
}

std::optional<std::string> why_no_such_givens(const VariantRecipe& recipe) {
  const Range givens = recipe.givens;
  const int size = recipe.start.size;
  const int fewest = fewest_givens(recipe);
  if (givens.least > givens.most) return "the range of givens ends before it starts";
  if (givens.least > size * size)
    return "the grid has only " + std::to_string(size * size) + " cells";
  if (givens.most < fewest) {
    return "no such puzzle with fewer than " + std::to_string(fewest) +
           " givens has only one solution";
  }
  if (!symmetry_allows(givens, recipe.symmetry, size)) {
    return "no pattern with that symmetry has that many givens";
  }
  return std::nullopt;
}

std::optional<std::string> why_no_such_rating(const VariantRecipe& recipe, Range rating) {
  const int cells = recipe.start.size * recipe.start.size;
  if (rating.least > rating.most) return "the range of ratings ends before it starts";
  if (recipe.givens.least == cells) {
    return rating.contains(0) ? std::nullopt : std::optional("a full grid is rated 0.0");
  }
  if (rating.most < logic::least_tenths(Technique::last_value)) return "no step is rated below 1.0";
  if (recipe.killer && recipe.givens.least <= 0 &&
      rating.most < logic::least_tenths(Technique::last_in_sum)) {
    return "a killer with no givens starts from a cage, so none is rated below 1.1";
  }
  if (recipe.start.size == 4 && is_for_plain_puzzles(recipe) &&
      rating.least > logic::least_tenths(Technique::naked_single)) {
    return "singles solve every 4x4 puzzle, so none is hard or diabolical";
  }
  return std::nullopt;
}

}  // namespace
}  // namespace variant

std::optional<std::string> why_impossible_variant(const VariantRecipe& recipe) {
  if (auto why = why_invalid(recipe.start)) return why;
  if (auto why = variant::why_no_such_givens(recipe)) return why;
  return recipe.rating ? variant::why_no_such_rating(recipe, *recipe.rating) : std::nullopt;
}

}  // namespace nonet

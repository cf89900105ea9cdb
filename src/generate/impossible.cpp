// The recipes that can be refused without trying.
#include <algorithm>
#include <span>

#include <nonet/generate.hpp>

#include "generate/reduction.hpp"
#include "generate/symmetry.hpp"
#include "logic/players/repertoire.hpp"
#include "logic/scale.hpp"

namespace nonet {
namespace {

// Proved by McGuire, Tugemann and Civario.
constexpr int kFewestGivens = 17;

// Up to the unique rectangle, each technique has a rating of its own and there are none between.
// The hidden single has a second, for a row or a column.
bool is_on_the_scale(int tenths) {
  constexpr int kHiddenSingleInLine = 15;
  const auto grades = std::span(logic::kScale).first(static_cast<std::size_t>(Technique::trial));
  return tenths >= logic::least_tenths(Technique::unique_rectangle) ||
         tenths == kHiddenSingleInLine ||
         std::ranges::count(grades, tenths, &logic::Grade::tenths) > 0;
}

// Whether `wanted` holds for any number that is in both ranges.
bool any_in_both(Range a, Range b, auto wanted) {
  for (int number = std::max(a.least, b.least); number <= std::min(a.most, b.most); ++number) {
    if (wanted(number)) return true;
  }
  return false;
}

std::optional<std::string_view> why_no_such_givens(Range givens, Symmetry symmetry) {
  if (givens.least > givens.most) return "the range of givens ends before it starts";
  if (givens.most < kFewestGivens)
    return "no puzzle with fewer than 17 givens has only one solution";
  if (givens.least > kCells) return "a grid has only 81 cells";
  const auto allowed = [&](int count) { return allows_count(symmetry, count); };
  if (!any_in_both(givens, {kFewestGivens, kCells}, allowed)) {
    return "under rotate90 the number of givens is a multiple of four, or one more";
  }
  return std::nullopt;
}

std::optional<std::string_view> why_no_such_rating(Range rating, Range givens) {
  constexpr int kHighest = 119;
  const int lowest = givens.least == kCells ? 0 : logic::least_tenths(Technique::last_value);
  const int highest = givens.least == kCells ? 0 : kHighest;
  if (rating.least > rating.most) return "the range of ratings ends before it starts";
  if (!any_in_both(rating, {lowest, highest}, is_on_the_scale)) {
    return "no such puzzle has a rating in that range";
  }
  return std::nullopt;
}

std::optional<std::string_view> why_no_such_technique(const Recipe& recipe) {
  if (recipe.technique == Technique::none) return std::nullopt;
  if (std::ranges::count(logic::players_techniques(), recipe.technique) == 0) {
    return "the players' style does not have that technique";
  }
  if (recipe.givens.least == kCells) return "a full grid takes no technique";
  // Each such step finishes a house, and no minimal puzzle has as few as 27 blanks.
  const bool nearly_full =
      recipe.givens.least > kMostMinimalGivens && recipe.givens.most >= kCells - kHouses;
  if (recipe.technique == Technique::last_value && !nearly_full) {
    return "last values alone solve only a nearly full grid; ask for 65 givens or more";
  }
  // Below the direct forms, hidden singles are enough, in either style.
  const bool hidden_singles =
      recipe.rating && recipe.rating->most < logic::least_tenths(Technique::direct_pointing);
  if (hidden_singles && recipe.technique > Technique::hidden_single) {
    return "a puzzle with so low a rating never needs that technique";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string_view> why_impossible(const Recipe& recipe) {
  if (const auto why = why_no_such_technique(recipe)) return why;
  const auto why = why_no_such_givens(recipe.givens, recipe.symmetry);
  return why || !recipe.rating ? why : why_no_such_rating(*recipe.rating, recipe.givens);
}

}  // namespace nonet

#include "recipe_options.hpp"

#include <algorithm>
#include <array>

#include "logic/players/practice.hpp"
#include "os/error.hpp"

namespace nonet::cli {
namespace {

constexpr std::array kSymmetries = {Symmetry::none, Symmetry::rotate180, Symmetry::rotate90,
                                    Symmetry::mirror, Symmetry::diagonal};
constexpr std::array kBands = {Band::easy, Band::medium, Band::hard, Band::diabolical};

std::vector<std::string> names_of(const auto& values) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.emplace_back(name(value));
  return names;
}

std::optional<int> read_count(std::string_view text) {
  constexpr std::uint64_t kBeyondAnyRange = 1000;
  const auto count = whole_number(text);
  return count ? std::optional<int>(std::min(*count, kBeyondAnyRange)) : std::nullopt;
}

// "7" or "7.2", in tenths.
std::optional<int> read_rating(std::string_view text) {
  const std::size_t point = text.find('.');
  const std::string_view decimals = point == std::string_view::npos ? "0" : text.substr(point + 1);
  const auto units = read_count(text.substr(0, point));
  const auto tenths = read_count(decimals);
  if (!units || !tenths || decimals.size() != 1) return std::nullopt;
  return 10 * *units + *tenths;
}

// "A..B", "A..", "..B" or "A". An end that is left out is that of `whole`.
std::optional<Range> read_range(std::string_view text, std::optional<int> (*read)(std::string_view),
                                Range whole) {
  const std::size_t dots = text.find("..");
  const std::string_view first = text.substr(0, dots);
  const std::string_view last = dots == std::string_view::npos ? text : text.substr(dots + 2);
  const auto least = first.empty() ? whole.least : read(first);
  const auto most = last.empty() ? whole.most : read(last);
  if (!least || !most || (first.empty() && last.empty())) return std::nullopt;
  return Range{*least, *most};
}

Range givens_from(const std::string& text) {
  if (const auto range = read_range(text, read_count, {0, kNoCeiling})) return *range;
  throw Error("--givens takes a number or a range, such as 22..24, not '" + text + "'");
}

Range ratings_from(const std::string& text) {
  if (const auto range = read_range(text, read_rating, {0, kNoCeiling})) return *range;
  throw Error("--rating takes a rating or a range, such as 2.5..4.2, not '" + text + "'");
}

Technique technique_from(const std::string& text) {
  if (const auto technique = logic::technique_named(text)) return *technique;
  throw Error("--technique does not know '" + text + "'. It takes " + logic::technique_names());
}

}  // namespace

void declare_recipe(CommandLine& line, Recipe& recipe) {
  line.choice("--symmetry", "NAME", names_of(kSymmetries), "The pattern of the givens",
              [&](std::size_t i) { recipe.symmetry = kSymmetries[i]; });
  line.option("--givens", "A..B", "How many givens, such as 22..24",
              [&](const std::string& text) { recipe.givens = givens_from(text); });
  line.choice("--difficulty", "BAND", names_of(kBands), "As 'nonet rate' sees it",
              [&](std::size_t i) { recipe.rating = ratings_of(kBands[i]); });
  line.option("--rating", "A..B", "The same by rating, such as 2.5..4.2",
              [&](const std::string& text) { recipe.rating = ratings_from(text); });
  line.excludes("--difficulty", "--rating");
  line.option("--technique", "NAME", "The hardest step in the players' style, such as x-wing",
              [&](const std::string& text) { recipe.technique = technique_from(text); });
  line.number("--effort", recipe.attempts,
              "Give up after N candidates for one puzzle (default " +
                  std::to_string(kDefaultAttempts) + ")",
              1);
}

}  // namespace nonet::cli

#include "variant_options.hpp"

#include <algorithm>

#include "os/error.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::cli {

void declare_variants(CommandLine& line, Settings& settings, bool generate) {
  constexpr int kSmallest = 4;
  line.number("--size", settings.variants.size,
              generate ? "The side of the grid, from 4 to 25 (default 9)"
                       : "Plain text holds grids of side N, from 4 to 25",
              kSmallest, Variant::kLargest);
  std::vector<std::string> names(variant::kWholeGridRules.begin(), variant::kWholeGridRules.end());
  if (generate) names.insert(names.end(), {"killer", "jigsaw"});
  std::string list;
  for (const std::string& name : names) list += (list.empty() ? "" : ", ") + name;
  line.each("--rules", "A,B", "Add rules to every puzzle: " + list,
            [&settings, names, list](const std::string& name) {
              if (std::ranges::count(names, name) == 0) {
                throw Error("--rules takes some of " + list + ", not '" + name + "'");
              }
              settings.variants.rules.push_back(name);
            });
}

void declare_budget(CommandLine& line, Settings& settings) {
  line.number("--budget", settings.budget,
              "With other sizes or rules, give up on a puzzle after N guesses (default 0: never)");
}

std::vector<Format> variant_formats() {
  std::vector<Format> formats = grid_formats();
  for (const Format more : {Format::fpuzzles, Format::link}) formats.push_back(more);
  return formats;
}

}  // namespace nonet::cli

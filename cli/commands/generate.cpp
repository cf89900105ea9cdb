#include "stream/jobs/generate.hpp"

#include "commands/commands.hpp"
#include "options.hpp"
#include "recipe_options.hpp"
#include "stream/jobs/generate_variants.hpp"
#include "variant_options.hpp"

namespace nonet::cli {

Status run_generate(CommandLine& line) {
  Settings settings;
  stream::GenerateOptions options;
  auto& [series, seed, rated] = options;
  line.number("-n,--number", series.length, "How many puzzles to make (default 1)");
  declare_seed(line, seed);
  declare_recipe(line, series.recipe);
  line.flag("--solved", series.solved, "Make full grids");
  line.flag("--rate", rated, "Add the rating to JSON and CSV");
  for (const char* other : {"--symmetry", "--givens", "--difficulty", "--rating", "--technique",
                            "--effort", "--rate"}) {
    line.excludes("--solved", other);
  }
  declare_variants(line, settings, /*generate=*/true);
  declare_budget(line, settings);
  declare_common(line, settings, variant_formats());
  line.footer(
      "A range is A..B, A.., ..B or one number. Puzzles are minimal unless --givens starts above "
      "28.");
  line.parse();
  if (stream::wants_variants(settings)) return stream::generate_variants(settings, options);
  return stream::generate_puzzles(settings, options);
}

}  // namespace nonet::cli

#include "stream/jobs/minimize.hpp"

#include "commands/commands.hpp"
#include "options.hpp"

namespace nonet::cli {

Status run_minimize(CommandLine& line) {
  Settings settings;
  std::optional<std::uint64_t> seed;
  declare_inputs(line, settings);
  line.number("--seed", seed, "Try the givens in a random order (default: one fixed order)");
  declare_common(line, settings, grid_formats());
  line.parse();
  return stream::minimize_puzzles(settings, seed);
}

}  // namespace nonet::cli

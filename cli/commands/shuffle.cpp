#include "stream/jobs/shuffle.hpp"

#include "commands/commands.hpp"
#include "options.hpp"

namespace nonet::cli {

Status run_shuffle(CommandLine& line) {
  Settings settings;
  std::optional<std::uint64_t> given_seed;
  std::uint64_t copies = 1;
  declare_inputs(line, settings);
  declare_seed(line, given_seed);
  line.number("--copies", copies, "How many equivalents of each puzzle (default 1)", 1);
  declare_common(line, settings, grid_formats());
  line.parse();
  return stream::shuffle_puzzles(settings, given_seed, copies);
}

}  // namespace nonet::cli

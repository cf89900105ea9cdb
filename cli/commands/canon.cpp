#include "stream/jobs/canon.hpp"

#include "commands/commands.hpp"
#include "options.hpp"

namespace nonet::cli {

Status run_canon(CommandLine& line) {
  Settings settings;
  bool dedupe = false;
  std::vector<std::string> exclude;
  declare_inputs(line, settings);
  line.flag("--dedupe", dedupe, "Copy the first record of each class, and drop its equivalents");
  line.repeated("--exclude", "FILE", exclude, "Also drop the equivalents of the puzzles in FILE");
  line.needs("--exclude", "--dedupe");
  declare_common(line, settings, grid_formats());
  line.excludes("--dedupe", "--shard");
  line.parse();
  return stream::canon_puzzles(settings, dedupe, exclude);
}

}  // namespace nonet::cli

#include "stream/jobs/count.hpp"

#include <nonet/solve.hpp>

#include "commands/commands.hpp"
#include "options.hpp"
#include "variant_options.hpp"

namespace nonet::cli {

Status run_count(CommandLine& line) {
  Settings settings;
  std::uint64_t limit = kDefaultCountLimit;
  declare_inputs(line, settings);
  line.number("--limit", limit, "Print N+ on reaching N solutions (default 1000000; 0: no limit)");
  declare_variants(line, settings);
  declare_budget(line, settings);
  declare_common(line, settings, word_formats());
  line.parse();
  return stream::count_puzzles(settings, limit);
}

}  // namespace nonet::cli

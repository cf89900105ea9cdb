#include "stream/jobs/convert.hpp"

#include "commands/commands.hpp"
#include "options.hpp"
#include "variant_options.hpp"

namespace nonet::cli {

Status run_convert(CommandLine& line) {
  Settings settings;
  declare_inputs(line, settings);
  declare_variants(line, settings);
  declare_budget(line, settings);
  declare_common(line, settings, variant_formats());
  line.parse();
  return stream::convert_puzzles(settings);
}

}  // namespace nonet::cli

#include "stream/jobs/check.hpp"

#include "commands/commands.hpp"
#include "options.hpp"
#include "variant_options.hpp"

namespace nonet::cli {

Status run_check(CommandLine& line) {
  Settings settings;
  stream::CheckOptions options;
  declare_inputs(line, settings);
  line.flag("--why", options.why, "Add the reason to each verdict but unique");
  line.flag("--answers", options.answers, "Also verify the solution that comes with each puzzle");
  declare_variants(line, settings);
  declare_budget(line, settings);
  declare_common(line, settings, word_formats());
  line.footer("The verdicts are unique, multiple, none, clash and, with --answers, wrong-answer.");
  line.parse();
  return stream::check_puzzles(settings, options);
}

}  // namespace nonet::cli

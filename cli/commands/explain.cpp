#include "stream/jobs/explain.hpp"

#include "commands/commands.hpp"
#include "options.hpp"

namespace nonet::cli {

Status run_explain(CommandLine& line) {
  Settings settings;
  ExplainOptions options;
  bool nested = false;
  declare_inputs(line, settings);
  line.flag("--hint", options.to_next_digit, "Stop at the next digit placed");
  line.flag("--nested", nested, "Go on through nested chains, in place of a trial");
  declare_style(line, options.style);
  declare_common(line, settings,
                 {Format::line, Format::pretty, Format::html, Format::json, Format::csv});
  line.parse();
  if (nested) options.nested.emplace();
  return stream::explain_puzzles(settings, options);
}

}  // namespace nonet::cli

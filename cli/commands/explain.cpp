#include "stream/jobs/explain.hpp"

#include "commands/commands.hpp"
#include "options.hpp"

namespace nonet::cli {

Status run_explain(CommandLine& line) {
  Settings settings;
  ExplainOptions options;
  declare_inputs(line, settings);
  line.flag("--hint", options.to_next_digit, "Stop at the next digit placed");
  declare_style(line, options.style);
  declare_common(line, settings,
                 {Format::line, Format::pretty, Format::html, Format::json, Format::csv});
  line.parse();
  return stream::explain_puzzles(settings, options);
}

}  // namespace nonet::cli

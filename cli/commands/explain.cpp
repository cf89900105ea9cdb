#include "stream/jobs/explain.hpp"

#include "commands/commands.hpp"
#include "options.hpp"

namespace nonet::cli {

Status run_explain(CommandLine& line) {
  Settings settings;
  bool only_hint = false;
  declare_inputs(line, settings);
  line.flag("--hint", only_hint, "Stop at the next digit placed");
  declare_common(line, settings,
                 {Format::line, Format::pretty, Format::html, Format::json, Format::csv});
  line.parse();
  return stream::explain_puzzles(settings, only_hint);
}

}  // namespace nonet::cli

#include "stream/jobs/rate.hpp"

#include "commands/commands.hpp"
#include "options.hpp"

namespace nonet::cli {

Status run_rate(CommandLine& line) {
  Settings settings;
  bool nested = false;
  declare_inputs(line, settings);
  line.flag("--nested", nested, "Go on through nested chains, to an exact rating in place of 9.5+");
  declare_common(line, settings, word_formats());
  line.footer(
      "Ratings are on the scale of Sudoku Explainer 1.2.1. The bands are easy (below 1.5),\n"
      "medium (below 2.5), hard (below 5) and diabolical.");
  line.parse();
  return stream::rate_puzzles(settings, nested);
}

}  // namespace nonet::cli

#include "stream/jobs/hint.hpp"

#include "commands/commands.hpp"
#include "options.hpp"
#include "os/error.hpp"
#include "read/games/progress.hpp"

namespace nonet::cli {

Status run_hint(CommandLine& line) {
  Settings settings;
  stream::HintOptions options;
  declare_inputs(line, settings);
  line.number("--level", options.level,
              "1 says where to look, 2 names the technique, 3 gives the step (default 3)", 1,
              formats::kWholeHint);
  line.option("--entries", "CELLS", "The digits that you have placed, as 81 cells",
              [&options](const std::string& cells) {
                Game game;
                const std::string fault = text::take_progress({{"entries", cells}}, game);
                if (!fault.empty()) throw Error(fault);
                options.entries = game.entries;
              });
  declare_style(line, options.style);
  declare_common(line, settings, {Format::line, Format::pretty, Format::json, Format::csv});
  line.footer(
      "A file may be a game saved by HoDoKu, Simple Sudoku, SadMan, SudoCue or OpenSudoku, or JSON "
      "with \"puzzle\", \"entries\" and \"marks\".");
  line.parse();
  return stream::hint_positions(settings, options);
}

}  // namespace nonet::cli

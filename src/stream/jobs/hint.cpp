#include "stream/jobs/hint.hpp"

#include <functional>

#include "stream/batches.hpp"
#include "puzzle/diagnosis.hpp"
#include "read/games/progress.hpp"

namespace nonet::stream {
namespace {

constexpr BatchSizes kHintBatches = {1, 256};

class Hinter {
 public:
  Hinter(const Session& session, const HintOptions& options)
      : options_(options),
        style_{options.level, session.settings().format == Format::pretty, session.colour()} {}

  void answer(const Batch& batch, Report& report) const {
    for_each_puzzle(batch, report, [&](std::size_t, const Record& record) {
      auto [game, error] = text::game_of(record);
      if (error) return report.refuse(record, error->message);
      for (int cell = 0; cell < kCells; ++cell) {
        if (options_.entries[cell] != 0) game.entries[cell] = options_.entries[cell];
      }
      write(record, game, report);
      report.flush_if_large();
    });
  }

 private:
  void write(const Record& record, const Game& game, Report& report) const {
    const Hint found = hint(game, options_.style);
    const bool unique = found.verdict == Verdict::unique;
    if (!unique || !found.mistakes.empty()) report.raise(Status::unmet);
    const std::string reason = teach::why(found.verdict, game.puzzle);
    const std::string_view status = formats::status_of(found);
    if (!report.tabular()) {
      return report.block(unique ? formats::hint_text(found, style_)
                                 : std::string(status) + ": " + reason);
    }
    const formats::HintFields fields(found, options_.level);
    report.row(record, status,
               {game.entries != Grid() ? Value(&game.entries) : Value(),
                game.marks ? Value(&*game.marks) : Value(), formats::optional_json(fields.steps),
                formats::optional_json(fields.mistakes), formats::optional_text(fields.text)},
               reason);
  }

  const HintOptions& options_;
  formats::HintStyle style_;
};

}  // namespace

Status hint_positions(const Settings& settings, const HintOptions& options) {
  Session session(settings, {.columns = {"entries", "marks", "steps", "mistakes", "text"},
                             .prints_blocks = true,
                             .reads_games = true});
  const Hinter hinter(session, options);
  return session.finish(
      answer_batches(session, kHintBatches, std::bind_front(&Hinter::answer, &hinter)));
}

}  // namespace nonet::stream

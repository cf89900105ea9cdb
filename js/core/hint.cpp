// Hints for a game in progress.
#include <nonet/hint.hpp>
#include <nonet/text.hpp>

#include "write/steps/hint_views.hpp"
#include "read/read_game.hpp"
#include "puzzles.hpp"
#include "puzzle/diagnosis.hpp"
#include "read/games/progress.hpp"

namespace nonet::js {
namespace {

Reply give_hint(const Call& call) {
  auto [game, error] = formats::read_game(call.input);
  if (error) return refuse(describe(*error));
  if (call.has("entries")) {
    const Parsed<Grid> entries = parse(call.word("entries"));
    if (entries.error) return refuse("entries: " + describe(*entries.error));
    game.entries = entries.puzzle;
  }
  // JavaScript has checked them.
  if (call.has("marks")) text::take_progress({{"marks", call.word("marks")}}, game);
  const Hint found = hint(game, call.is("style", "explainer") ? Style::explainer : Style::players);
  const int level = static_cast<int>(call.whole("level", formats::kWholeHint));
  return {formats::hint_json(found, level, teach::why(found.verdict, game.puzzle))};
}

const Exports kHint = {{"hint", give_hint}};

}  // namespace
}  // namespace nonet::js

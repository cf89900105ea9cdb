// Hints for a game in progress.
#include <nonet/hint.hpp>
#include <nonet/text.hpp>

#include "formats/explain/hint_views.hpp"
#include "puzzles.hpp"
#include "teach/diagnosis.hpp"

namespace nonet::js {
namespace {

// JavaScript has checked that they are 729 characters, with each digit in its own place.
Marks marks_of(std::string_view text) {
  Marks marks;
  for (int i = 0; i < 9 * kCells; ++i) {
    if (text[i] != '1' + i % 9) marks[i / 9].erase(1 + i % 9);
  }
  return marks;
}

Reply give_hint(const Puzzles& puzzles, const Call& call) {
  Game game = {puzzles[0]};
  if (call.has("entries")) {
    const Parsed<Grid> entries = parse(call.word("entries"));
    if (entries.error) return refuse("entries: " + describe(*entries.error));
    game.entries = entries.puzzle;
  }
  if (call.has("marks")) game.marks = marks_of(call.word("marks"));
  const Hint found = hint(game, call.is("style", "explainer") ? Style::explainer : Style::players);
  const int level = static_cast<int>(call.whole("level", formats::kWholeHint));
  return {formats::hint_json(found, level, teach::why(found.verdict, game.puzzle))};
}

const Exports kHint = {{"hint", with_puzzles<give_hint>}};

}  // namespace
}  // namespace nonet::js

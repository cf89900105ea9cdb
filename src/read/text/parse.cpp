#include <nonet/text.hpp>

#include <nonet/game.hpp>

#include "read/games/game_scanner.hpp"
#include "read/text/scanner.hpp"

namespace nonet {
namespace {

using text::Kind;
using text::Record;

// Feeds all the lines of `input` to a scanner, but stops once `enough` is set.
void scan(std::string_view input, bool with_games, const bool& enough, const text::Sink& sink) {
  std::optional<text::GameScanner> games;
  text::Scanner scanner([&](text::Draft& draft) { games ? games->add(draft) : sink(draft); },
                        {.keep_fields = with_games});
  if (with_games) games.emplace(scanner, sink);
  for (std::uint64_t number = 1; !input.empty() && !enough; ++number) {
    const std::string_view line = input.substr(0, text::find_line_break(input));
    if (line.size() > text::kLongestLine) {
      scanner.refuse_long_line(number);
    } else {
      games ? games->read(number, line) : scanner.read(number, line);
    }
    input.remove_prefix(line.size());
    if (!input.empty()) input.remove_prefix(input.starts_with("\r\n") ? 2 : 1);
  }
  games ? games->finish() : scanner.finish();
}

template <class Puzzle>
Parsed<Puzzle> parse_one(std::string_view input) {
  constexpr bool kWantsMarks = std::is_same_v<Puzzle, Marks>;
  constexpr bool kWantsGame = std::is_same_v<Puzzle, Game>;
  Parsed<Puzzle> result = {{}, ParseError{1, 0, std::string(text::kNoPuzzleFound)}};
  bool failed = false;
  scan(input, kWantsGame, failed, [&](const text::Draft& draft) {
    const Record record = draft.record();
    const auto fail = [&](std::string_view message) {
      result = {{}, ParseError{record.line, record.column, std::string(message)}};
      failed = true;
    };
    if (failed) return;
    if (!record.problem.empty() && record.kind != Kind::puzzle) return fail(record.problem);
    if (record.kind != Kind::puzzle) {
      return fail("the line \"" + std::string(placeholder(record.kind)) + "\" is no puzzle");
    }
    if (result) return fail("there is more than one puzzle");
    if constexpr (kWantsGame) {
      result = text::game_of(record);
      failed = !result;
    } else if constexpr (kWantsMarks) {
      result = {record.puzzle(), std::nullopt};
    } else if (record.marks != nullptr) {
      fail("the puzzle has pencil marks, which a grid cannot hold");
    } else {
      result = {*record.grid, std::nullopt};
    }
  });
  return result;
}

}  // namespace

Parsed<Grid> parse(std::string_view text) { return parse_one<Grid>(text); }

Parsed<Marks> parse_marks(std::string_view text) { return parse_one<Marks>(text); }

Parsed<Game> parse_game(std::string_view text) { return parse_one<Game>(text); }

}  // namespace nonet

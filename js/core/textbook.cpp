// The textbook methods, move by move.
#include "teach/textbook/textbook.hpp"

#include <algorithm>
#include <array>

#include <nonet/text.hpp>

#include "call.hpp"

namespace nonet::js {
namespace {

Json moment_json(const textbook::Board& board, std::uint64_t moves) {
  return {{"moves", moves},
          {"calls", board.calls},
          {"inspected", board.inspected},
          {"grid", to_string(board.grid)},
          {"heat", board.heat}};
}

// A search cannot pause, so each stretch of its moves is found by making all those before again.
Reply trace_method(const Call& call) {
  constexpr std::array kEndings = {"solved", "no solution", "stalled", "gave up"};
  constexpr std::uint64_t kMovesBetweenReports = 1 << 18;
  const auto named = std::ranges::find(textbook::kMethods, std::string_view(call.word("method")),
                                       &textbook::NamedMethod::name);
  if (named == textbook::kMethods.end()) return refuse("there is no method " + call.word("method"));
  const auto [puzzle, error] = parse_marks(call.input);
  if (error) return refuse("line " + std::to_string(error->line) + ": " + error->message);
  const std::uint64_t from = call.whole("from");
  const std::uint64_t most = call.whole("most");

  std::uint64_t made = 0;
  Json start = moment_json(textbook::Board(puzzle, 0), 0);
  Json moves = Json::array();
  Json calls = Json::array();
  Json inspected = Json::array();
  const auto observer = [&](const textbook::Board& board, int cell) {
    if (++made % kMovesBetweenReports == 0) report_progress(board.calls);
    if (made == from) start = moment_json(board, made);
    if (made <= from || made - from > most) return;
    moves.push_back(10 * cell + board.grid[cell]);
    calls.push_back(board.calls);
    inspected.push_back(board.inspected);
  };
  const auto [ending, board] =
      textbook::attempt(named->method, puzzle, call.whole("budget"), observer);
  const Json end = moment_json(board, made);
  return reply({{"start", from > made ? end : start},
                {"moves", std::move(moves)},
                {"calls", std::move(calls)},
                {"inspected", std::move(inspected)},
                {"end", end},
                {"ending", kEndings[static_cast<int>(ending)]}});
}

const Exports kTextbook = {{"trace", trace_method}};

}  // namespace
}  // namespace nonet::js

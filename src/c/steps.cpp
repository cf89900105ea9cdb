// Explanations and hints for C, as JSON text.
#include <nonet/nonet.h>

#include <algorithm>
#include <string>

#include <nonet/hint.hpp>

#include "c/guarded.hpp"
#include "write/steps/hint_views.hpp"
#include "write/steps/json.hpp"
#include "read/read_game.hpp"
#include "puzzle/diagnosis.hpp"

namespace nonet {
namespace {

static_assert(static_cast<int>(Style::players) == NONET_STYLE_PLAYERS);

bool is_style(std::int32_t style) {
  return style == NONET_STYLE_EXPLAINER || style == NONET_STYLE_PLAYERS;
}

std::int32_t hand_over(const std::string& text, char* buffer, std::size_t size) {
  if (size > 0) buffer[text.copy(buffer, size - 1)] = '\0';
  return static_cast<std::int32_t>(text.size());
}

}  // namespace
}  // namespace nonet

using namespace nonet;

int32_t nonet_explain(const uint8_t* puzzle, int32_t style, char* json, size_t size) {
  if (puzzle == nullptr || (json == nullptr && size > 0)) return NONET_ERROR_NULL;
  if (!is_style(style)) return NONET_ERROR_OPTION;
  Grid grid;
  std::copy_n(puzzle, NONET_CELLS, grid.cells.begin());
  if (std::ranges::max(grid.cells) > 9) return NONET_ERROR_CELL;
  return guarded([&] {
    const auto [verdict, start, steps] = explain(grid, {static_cast<Style>(style)});
    return hand_over(verdict == Verdict::unique
                         ? R"({"status":"ok","steps":)" + formats::to_json(steps) + '}'
                         : R"({"status":")" + std::string(name(verdict)) + "\"}",
                     json, size);
  });
}

int32_t nonet_hint(const char* position, size_t length, int32_t style, int32_t level, char* json,
                   size_t size) {
  if (position == nullptr || (json == nullptr && size > 0)) return NONET_ERROR_NULL;
  if (length > PTRDIFF_MAX) return NONET_ERROR_SIZE;
  if (!is_style(style) || level < 1 || level > formats::kWholeHint) return NONET_ERROR_OPTION;
  return guarded([&]() -> int32_t {
    const auto [game, error] = formats::read_game({position, length});
    if (error) return NONET_ERROR_TEXT;
    const Hint found = hint(game, static_cast<Style>(style));
    return hand_over(formats::hint_json(found, level, teach::why(found.verdict, game.puzzle)), json,
                     size);
  });
}

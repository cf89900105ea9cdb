// Any bytes, as f-puzzles JSON, as a link and as a sized grid. What is read must be safe to search
// and to draw, and must come back the same from a link.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "read/formats/fpuzzles_link.hpp"
#include "read/texts.hpp"
#include "write/picture/card.hpp"

namespace nonet::write {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_text(const std::string& text, int size) {
  Posed posed;
  if (read_one_variant(text, {.size = size}, posed)) return;
  require(!why_invalid(posed.puzzle));
  require(!write::inline_svg({posed.puzzle}).empty());
  const Budget budget = {.guesses = 100};
  const auto verdict = check(posed.puzzle, budget);
  for (const Posed& written : {posed, Posed{posed.puzzle}}) {
    Posed again;
    require(!read_one_variant(pack_link(write_fpuzzles(written)), {}, again));
    require(again.puzzle.candidates == posed.puzzle.candidates || posed.puzzle.size == 1);
    require(again.puzzle.regions == posed.puzzle.regions);
    require(again.puzzle.rules.size() == posed.puzzle.rules.size());
    const auto second = check(again.puzzle, budget);
    require(!verdict || !second || verdict == second);
  }
}

}  // namespace
}  // namespace nonet::write

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  nonet::formats::try_text(text, 0);
  nonet::formats::try_text("f-puzzles.com/?load=" + text, 0);
  nonet::formats::try_text(text, size % 2 == 0 ? 4 : 10);
  return 0;
}

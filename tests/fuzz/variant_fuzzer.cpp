// Any bytes, as an app's file, as a link and as a sized grid. What is read must be safe to search
// and to draw, and must come back the same from a link.
#include <cstdint>
#include <cstdlib>
#include <string>

#include "read/input_reader.hpp"
#include "write/fpuzzles.hpp"
#include "write/picture/card.hpp"

namespace nonet {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_text(const std::string& text, int size) {
  const Record posed = read::read_one(text, {read::full_syntax(size)});
  if (!posed.is_puzzle()) return;
  require(!why_invalid(posed.puzzle));
  require(!write::inline_svg({posed.puzzle}).empty());
  const Budget budget = {.guesses = 100};
  const auto verdict = check(posed.puzzle, budget);
  for (const Record& written : {posed, Record{.puzzle = posed.puzzle}}) {
    const Record again = read::read_one(write::link_to(written));
    require(again.is_puzzle());
    // ISS's text may state one rule as several, or as candidates.
    if (write::fits_fpuzzles(posed.puzzle)) {
      require(again.puzzle.candidates == posed.puzzle.candidates || posed.puzzle.size == 1);
      require(again.puzzle.regions == posed.puzzle.regions);
      require(again.puzzle.rules.size() == posed.puzzle.rules.size());
    }
    const auto second = check(again.puzzle, budget);
    require(!verdict || !second || verdict == second);
  }
}

}  // namespace
}  // namespace nonet

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  nonet::try_text(text, 0);
  nonet::try_text("f-puzzles.com/?load=" + text, 0);
  nonet::try_text(text, size % 2 == 0 ? 4 : 10);
  return 0;
}

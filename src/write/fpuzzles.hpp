// Puzzles with their rules: as the JSON of f-puzzles, and as links.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "puzzle/record.hpp"

namespace nonet::write {

// What to write beside a puzzle. Either may be empty.
struct Findings {
  std::span<const std::uint8_t> solution = {};
  std::span<const std::uint32_t> possible = {};
};

// Whether f-puzzles has a key for a rule, and for all of a puzzle's.
bool fits_fpuzzles(const Rule& rule, int size);
bool fits_fpuzzles(const Variant& puzzle);

// One line, for a puzzle that fits. A puzzle that came as f-puzzles keeps its title, its drawings
// and all else.
std::string fpuzzles_of(const Record& record, Findings findings = {});
// For a puzzle that does not fit, this is ISS's text, so that no rule is lost.
std::string link_to(const Record& record, Findings findings = {});

// The name of a puzzle's setter, if it has one.
std::string author_of(const Setting& setting);

// Whether words can say what a puzzle's rules ask. They cannot say what an automaton does.
bool fits_words(const std::vector<Rule>& rules);

// For players, with every rule drawn or in words, and the solution if it is stored or is found to
// be the only one.
std::string sudokupad_link_to(const Record& record, const Budget& budget);

// One line that reads back as the puzzle: its cells if they say it all, or else a link if that can,
// or else ISS's text.
std::string line_of(const Record& record);

}  // namespace nonet::write

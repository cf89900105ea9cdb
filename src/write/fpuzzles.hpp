// Puzzles with their rules: as the JSON of f-puzzles, and as links.
#pragma once

#include <span>
#include <string>

#include "puzzle/record.hpp"

namespace nonet::write {

// What to write beside a puzzle. Either may be empty.
struct Findings {
  std::span<const std::uint8_t> solution = {};
  std::span<const std::uint32_t> possible = {};
};

// One line. A puzzle that came as f-puzzles keeps its title, its drawings and all else.
std::string fpuzzles_of(const Record& record, Findings findings = {});
std::string link_to(const Record& record, Findings findings = {});

// One line that reads back as the puzzle: a link, unless its cells say it all.
std::string line_of(const Record& record);

}  // namespace nonet::write

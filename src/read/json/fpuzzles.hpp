// The JSON of the f-puzzles editor, in which most variants are shared.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "variant/plain/posed.hpp"

namespace nonet::formats {

using variant::Posed;

// Whether a JSON value has a "grid" whose cells are objects. This does not parse it.
bool looks_like_fpuzzles(std::string_view json);

// Fills in `posed`, or returns what is wrong. Nothing that may be a rule is left out unsaid.
std::optional<std::string> read_fpuzzles(std::string_view json, Posed& posed);

// What to write beside a puzzle.
struct Findings {
  const Variant::Digits* solution = nullptr;
  const Variant::Candidates* possible = nullptr;
};

// One line. A puzzle that came as f-puzzles keeps its title, its drawings and all else.
std::string write_fpuzzles(const Posed& posed, Findings findings = {});

}  // namespace nonet::formats

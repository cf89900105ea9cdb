// Ratings and steps as JSON, for the command line and the bindings. docs/explaining.md has the
// form.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include <nonet/explain.hpp>
#include <nonet/hint.hpp>
#include <nonet/rate.hpp>

#include "write/steps/legend.hpp"

namespace nonet::write {

// An object from the name of each technique that was used to the number of its steps.
std::string counts_to_json(const Rating& rating);

// A board that draws a step also needs the cells of each house, as `house_cells` and `look_at`.
enum class Audience : std::uint8_t { user, board };

// An array of steps, each with its data and its English.
std::string to_json(const Story& story, Audience audience = Audience::user);

// An array of candidates, each with its `kind`.
std::string to_json(std::span<const Mistake> mistakes, int size);

}  // namespace nonet::write

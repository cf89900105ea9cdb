// Ratings and steps as JSON, for the command line and the bindings. docs/explaining.md has the
// form.
#pragma once

#include <span>
#include <string>

#include <nonet/explain.hpp>
#include <nonet/hint.hpp>
#include <nonet/rate.hpp>

namespace nonet::write {

// An object from the name of each technique that was used to the number of its steps.
std::string counts_to_json(const Rating& rating);

// An array of steps, each with its data and its English.
std::string to_json(std::span<const Step> steps);

// An array of candidates, each with its `kind`.
std::string to_json(std::span<const Mistake> mistakes);

}  // namespace nonet::write

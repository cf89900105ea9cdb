// The name of each technique, and the least that a step by it is rated.
#pragma once

#include <array>
#include <string_view>

#include <nonet/rate.hpp>

namespace nonet::logic {

struct Grade {
  std::string_view name;
  int tenths;
};

// In the order of `Technique`.
inline constexpr std::array<Grade, kTechniques> kScale = {{
    {"None", 0},
    {"Last value", 10},
    {"Hidden single", 12},
    {"Direct pointing", 17},
    {"Direct claiming", 19},
    {"Direct hidden pair", 20},
    {"Naked single", 23},
    {"Direct hidden triple", 25},
    {"Pointing", 26},
    {"Claiming", 28},
    {"Naked pair", 30},
    {"X-wing", 32},
    {"Hidden pair", 34},
    {"Naked triple", 36},
    {"Swordfish", 38},
    {"Hidden triple", 40},
    {"XY-wing", 42},
    {"XYZ-wing", 44},
    {"Unique rectangle", 45},
    {"Unique loop", 46},
    {"Naked quad", 50},
    {"Jellyfish", 52},
    {"Hidden quad", 54},
    {"BUG", 56},
    {"Aligned pair exclusion", 62},
    {"X-cycle", 65},
    {"Y-cycle", 65},
    {"Forcing X-chain", 66},
    {"Cycle", 70},
    {"Forcing chain", 70},
    {"Aligned triplet exclusion", 75},
    {"Nishio", 75},
    {"Cell forcing chains", 80},
    {"Region forcing chains", 80},
    {"Dynamic forcing chains", 85},
    {"Dynamic forcing chains plus", 90},
    {"Nested chains", 95},
    {"Trial", 95},
    {"Stale marks", 10},
    // The Explainer lacks these. Each is put where players meet it among the others.
    {"Remote pair", 40},
    {"Skyscraper", 41},
    {"Two-string kite", 41},
    {"Empty rectangle", 43},
    {"W-wing", 44},
    {"Hidden rectangle", 47},
    {"Finned X-wing", 48},
    {"Sashimi X-wing", 49},
    {"Simple colouring", 50},
    {"Finned swordfish", 55},
    {"Sashimi swordfish", 55},
    {"Finned jellyfish", 58},
    {"Sashimi jellyfish", 59},
    {"Sue de Coq", 60},
    {"ALS-XZ", 62},
    {"X-chain", 66},
    {"XY-chain", 67},
    {"AIC", 70},
    {"Grouped AIC", 73},
    // For other sizes and rules. Most are rated higher the more cells they take.
    {"Last in a sum", 11},
    {"Cage combinations", 13},
    {"Clue", 11},
    {"Rule of 45", 14},
    {"Innies and outies", 24},
    {"Required digit", 27},
    {"Common peer", 29},
    {"Confined digit", 33},
    {"Law of leftovers", 37},
    {"Large subset", 56},
    {"Contradiction", 70},
}};

constexpr int least_tenths(Technique technique) {
  return kScale[static_cast<std::size_t>(technique)].tenths;
}

constexpr Difficulty difficulty_of(Technique technique, int bonus = 0) {
  return {least_tenths(technique) + bonus};
}

}  // namespace nonet::logic

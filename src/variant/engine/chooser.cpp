#include "variant/engine/chooser.hpp"

#include <algorithm>
#include <numeric>

namespace nonet::variant {
namespace {

// What all the cells of a constraint start with together, and what a dead end adds.
constexpr std::uint32_t kForAConstraint = 64;
constexpr std::uint32_t kForTheGuess = 128;
constexpr std::uint32_t kForAllSettled = 1024;
constexpr std::uint64_t kDeadEndsPerHalving = 64;

Mask digits_with_two_places(const Cells& house, const Mask* cells) {
  Mask once = 0;
  Mask twice = 0;
  Mask thrice = 0;
  for (const int cell : house) {
    thrice |= twice & cells[cell];
    twice |= once & cells[cell];
    once |= cells[cell];
  }
  return twice & ~thrice;
}

}  // namespace

Chooser::Chooser(const Model& model, const Constraints& constraints)
    : model_(model), weights_(model.candidates.size(), 1), guessable_(weights_.size()) {
  for (const auto& constraint : constraints) {
    const std::size_t share = kForAConstraint / constraint->cells().size();
    for (const int cell : constraint->cells()) weights_[cell] += share;
  }
  for (const Link& link : model.links) {
    for (const int cell : {link.first, link.second}) weights_[cell] += kForAConstraint / 2;
  }
  std::iota(guessable_.begin(), guessable_.end(), 0);
}

Guess Chooser::choose(const Mask* cells) const {
  Guess best;
  std::uint64_t best_weight = 0;
  std::uint64_t best_count = 1;
  for (const int cell : guessable_) {
    const std::uint64_t count = count_of(cells[cell]);
    const std::uint64_t weight = weights_[cell] * std::uint64_t{count > 1};
    if (weight * best_count <= best_weight * count) continue;
    best = {cell, only_lowest(cells[cell])};
    best_weight = weight;
    best_count = count;
  }
  if (best_count <= 2) return best;
  for (const auto& [own, digit] : model_.pivots) {
    int heaviest = -1;
    std::uint64_t places = 0;
    for (const int cell : own) {
      if ((cells[cell] & digit) == 0) continue;
      ++places;
      if (heaviest < 0 || weights_[cell] > weights_[heaviest]) heaviest = cell;
    }
    if (places < 2 || weights_[heaviest] * best_count <= best_weight * places) continue;
    best = {heaviest, digit};
    best_weight = weights_[heaviest];
    best_count = places;
  }
  // A digit with two places settles a cell either way, so it counts as little more than one option.
  std::uint64_t to_beat = 4 * best_weight / (3 * best_count);
  for (const Cells& house : model_.houses) {
    const Mask pairs = digits_with_two_places(house, cells);
    if (pairs == 0) continue;
    for (const int cell : house) {
      const Mask digits = cells[cell] & pairs;
      if (weights_[cell] * std::uint64_t{digits != 0} <= to_beat) continue;
      best = {cell, only_lowest(digits)};
      to_beat = weights_[cell];
    }
  }
  return best;
}

void Chooser::blame(int cell) {
  weights_[cell] += kForTheGuess;
  if (++dead_ends_ % kDeadEndsPerHalving != 0) return;
  for (std::uint32_t& weight : weights_) weight -= weight / 2;
}

void Chooser::blame_settled(const Mask* before, const Mask* after) {
  const auto is_new = [&](std::size_t cell) -> std::uint32_t {
    return several(after[cell]) ? 0 : (before[cell] != after[cell] ? 1 : 0);
  };
  std::uint32_t count = 0;
  for (std::size_t cell = 0; cell < weights_.size(); ++cell) count += is_new(cell);
  const std::uint32_t share = kForAllSettled / std::max(count, 1U);
  for (std::size_t cell = 0; cell < weights_.size(); ++cell) weights_[cell] += share * is_new(cell);
}

}  // namespace nonet::variant

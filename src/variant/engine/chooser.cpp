#include "variant/engine/chooser.hpp"

#include <algorithm>

namespace nonet::variant {
namespace {

// What a dead end adds to the guess, and to all the cells of the broken constraint together.
constexpr std::uint32_t kBump = 64;
constexpr std::uint32_t kCulpritsBump = 256;
constexpr std::uint64_t kDeadEndsPerHalving = 256;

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
    : model_(model), cell_weights_(model.candidates.size(), 1) {
  for (const auto& constraint : constraints) {
    const std::size_t share = kBump / constraint->cells().size();
    for (const int cell : constraint->cells()) cell_weights_[cell] += share;
  }
}

Guess Chooser::choose(const Mask* cells) const {
  const std::uint64_t bonus = digit_weights_[lowest(worst_digit_) - 1] / 2;
  const auto weight_of = [&](int cell, Mask digits) {
    return cell_weights_[cell] + ((digits & worst_digit_) != 0 ? bonus : 0);
  };
  Guess best;
  std::uint64_t best_weight = 0;
  std::uint64_t best_count = 1;
  for (int cell = 0; cell < std::ssize(cell_weights_); ++cell) {
    const std::uint64_t count = count_of(cells[cell]);
    const std::uint64_t weight = count > 1 ? weight_of(cell, cells[cell]) : 0;
    if (weight * best_count <= best_weight * count) continue;
    best = {cell, only_lowest(cells[cell])};
    best_weight = weight;
    best_count = count;
  }
  if (best_count <= 2) return best;
  // A digit with two places settles a cell either way, so it counts as one option.
  for (const Cells& house : model_.houses) {
    const Mask pairs = digits_with_two_places(house, cells);
    if (pairs == 0) continue;
    for (const int cell : house) {
      const Mask digits = cells[cell] & pairs;
      if (digits == 0 || weight_of(cell, digits) * best_count <= best_weight) continue;
      best = {cell, (digits & worst_digit_) != 0 ? worst_digit_ : only_lowest(digits)};
      best_weight = weight_of(cell, digits);
      best_count = 1;
    }
  }
  return best;
}

void Chooser::blame(Guess guess, const Constraint* culprit) {
  cell_weights_[guess.cell] += kBump;
  if (guess.digit != 0) {
    const std::uint32_t weight = digit_weights_[lowest(guess.digit) - 1] += kBump;
    if (weight > digit_weights_[lowest(worst_digit_) - 1]) worst_digit_ = guess.digit;
  }
  if (culprit != nullptr) {
    const std::size_t share = kCulpritsBump / culprit->cells().size();
    for (const int cell : culprit->cells()) cell_weights_[cell] += share;
  }
  if (++dead_ends_ % kDeadEndsPerHalving != 0) return;
  for (std::uint32_t& weight : cell_weights_) weight -= weight / 2;
  for (std::uint32_t& weight : digit_weights_) weight /= 2;
}

}  // namespace nonet::variant

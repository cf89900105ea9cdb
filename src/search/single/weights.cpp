#include "search/single/weights.hpp"

#include <span>

#include "grid/houses.hpp"

namespace nonet::search {
namespace {

constexpr int constraint_of(int house, int digit) { return kCells + 9 * house + digit - 1; }
constexpr int house_of(int constraint) { return (constraint - kCells) / 9; }
constexpr int digit_of(int constraint) { return (constraint - kCells) % 9 + 1; }

constexpr auto kSizes = [] {
  std::array<std::uint8_t, 512> sizes{};
  for (unsigned bits = 0; bits < sizes.size(); ++bits)
    sizes[bits] = DigitSet::from_bits(bits).size();
  return sizes;
}();

unsigned count_options(const Marks& marks, int constraint) {
  if (constraint < kCells) return kSizes[marks[constraint].bits()];
  const int shift = digit_of(constraint) - 1;
  unsigned places = 0;
  for (const int cell : kHouseCells[house_of(constraint)])
    places += marks[cell].bits() & 1U << shift;
  return places >> shift;
}

Guess first_option(const Marks& marks, int constraint) {
  if (constraint < kCells) return {constraint, marks[constraint].lowest()};
  const int digit = digit_of(constraint);
  const auto* cell = kHouseCells[house_of(constraint)].data();
  while (!marks[*cell].contains(digit)) ++cell;
  return {*cell, digit};
}

}  // namespace

void Weights::add_weight(int constraint) {
  if (weights_[constraint] == 0) blamed_[blamed_count_++] = constraint;
  if (weights_[constraint] < UINT32_MAX) ++weights_[constraint];
}

void Weights::blame(const Marks& failed) {
  for (int cell = 0; cell < kCells; ++cell) {
    if (failed[cell].empty()) add_weight(cell);
  }
  for (int house = 0; house < kHouses; ++house) {
    DigitSet present;
    DigitSet spread;
    for (const int cell : kHouseCells[house]) {
      spread |= present & failed[cell];
      present |= failed[cell];
    }
    DigitSet homeless = DigitSet::all() - present;
    DigitSet placed;
    for (const int cell : kHouseCells[house]) {
      const DigitSet needing_it = failed[cell] - spread;
      if (kSizes[needing_it.bits()] > 1) homeless |= needing_it;
      if (kSizes[failed[cell].bits()] != 1) continue;
      if (!(placed & failed[cell]).empty()) add_weight(cell);
      placed |= failed[cell];
    }
    for (const int digit : homeless) add_weight(constraint_of(house, digit));
  }
}

std::optional<Guess> Weights::choose(const Marks& marks) const {
  // A cell with two candidates and no blame is the one to beat.
  int best = -1;
  std::uint64_t best_options = 2;
  std::uint64_t best_weight = 1;
  for (const int constraint : std::span(blamed_).first(blamed_count_)) {
    const std::uint64_t weight = std::uint64_t{weights_[constraint]} + 1;
    if (2 * best_weight >= best_options * weight) continue;
    const std::uint64_t options = count_options(marks, constraint);
    if (options < 2 || options * best_weight >= best_options * weight) continue;
    best = constraint;
    best_options = options;
    best_weight = weight;
  }
  if (best < 0) return std::nullopt;
  return first_option(marks, best);
}

}  // namespace nonet::search

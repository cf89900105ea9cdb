#include "write/picture/card.hpp"

#include <nonet/rate.hpp>

#include "variant/mask.hpp"

namespace nonet::write {

std::optional<Verdict> annotate(Card& card, const Budget& budget) {
  // Above this all is diabolical, and to learn how much so can take long.
  constexpr int kHardestOfHard = 49;
  static_assert(band_of(kHardestOfHard + 1) == Band::diabolical);

  if (!card.word.empty()) return std::nullopt;
  const auto solution = solve(card.puzzle, budget);
  if (!solution) return std::nullopt;
  if (solution->verdict != Verdict::unique) {
    card.label = solution->digits.empty() ? "no solution" : "more than one solution";
    return solution->verdict;
  }
  if (card.puzzle.givens() != solution->digits) {
    const Rating rating = rate(card.puzzle, kHardestOfHard, budget);
    if (!rating.gave_up) card.label = name(rating.band());
  }
  if (digits_shown(card) != solution->digits) card.answer = solution->digits;
  return Verdict::unique;
}

Variant::Digits digits_shown(const Card& card) {
  Variant::Digits digits;
  for (const variant::Mask mask : card.found.empty() ? card.puzzle.candidates : card.found) {
    digits.push_back(variant::count_of(mask) == 1 ? variant::lowest(mask) : 0);
  }
  return digits;
}

Variant::Candidates as_found(std::span<const std::uint8_t> digits) {
  Variant::Candidates found;
  for (const int digit : digits) found.push_back(digit == 0 ? 0 : variant::only(digit));
  return found;
}

}  // namespace nonet::write

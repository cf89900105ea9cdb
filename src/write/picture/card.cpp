#include "write/picture/card.hpp"

#include <nonet/rate.hpp>
#include <nonet/solve.hpp>

namespace nonet::formats {

void annotate(Card& card) {
  // Above this all is diabolical, and to learn how much so can take long.
  constexpr int kHardestOfHard = 49;
  static_assert(band_of(kHardestOfHard + 1) == Band::diabolical);

  const Solution solution = solve(card.givens);
  if (solution.verdict != Verdict::unique) {
    card.label = solution ? "more than one solution" : "no solution";
    return;
  }
  if (card.givens != solution.grid) card.label = name(rate(card.givens, kHardestOfHard).band());
  if (card.shown != solution.grid) card.answer = solution.grid;
}

}  // namespace nonet::formats

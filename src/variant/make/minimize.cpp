#include <limits>
#include <numeric>

#include <nonet/variant.hpp>

#include "variant/make/prover.hpp"

namespace nonet {
namespace {

// The last givens of a large grid could take years to prove spare.
constexpr std::uint64_t guesses_for_a_given(int size) { return size <= 16 ? 200'000 : 1000; }

}  // namespace

std::optional<MinimizedVariant> minimize(const Variant& puzzle, std::optional<std::uint64_t> seed,
                                         std::uint64_t index, const Budget& budget) {
  std::uint64_t spent = 0;
  const Budget whole = {.watcher = [&](std::uint64_t guesses) {
    spent = guesses;
    const bool is_left = budget.guesses == 0 || guesses <= budget.guesses;
    return is_left && (!budget.watcher || budget.watcher(guesses));
  }};
  const auto verdict = check(puzzle, whole);
  if (!verdict) return std::nullopt;
  MinimizedVariant least = {*verdict, puzzle};
  if (verdict != Verdict::unique) return least;

  const Variant::Digits givens = puzzle.givens();
  variant::Cells order(givens.size());
  std::iota(order.begin(), order.end(), 0);
  (seed ? Random(*seed, index) : Random(0)).shuffle(order);
  const std::uint64_t most = budget.guesses == 0 ? guesses_for_a_given(puzzle.size)
                                                 : std::numeric_limits<std::uint64_t>::max();
  variant::Prover prover(whole, spent);
  for (const int cell : order) {
    if (givens[cell] == 0) continue;
    least.puzzle.candidates[cell] = variant::up_to(puzzle.size);
    const variant::Proof proof = prover.without(least.puzzle, cell, givens[cell], most);
    if (prover.stopped()) return std::nullopt;
    if (proof != variant::Proof::unique) least.puzzle.give(cell, givens[cell]);
    if (proof == variant::Proof::too_long) ++least.undecided;
  }
  return least;
}

}  // namespace nonet

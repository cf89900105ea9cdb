#include "variant/counting.hpp"

#include <algorithm>

#include "grid/houses.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {

std::optional<Cells> few_ruled_cells(const Variant& puzzle) {
  constexpr std::size_t kMostRuled = 60;
  if (why_invalid(puzzle) || puzzle.size != 9 || !has_usual_boxes(puzzle)) return std::nullopt;
  const Model model = model_of(puzzle);
  Cells ruled;
  for (const auto& custom : model.customs) {
    ruled.insert(ruled.end(), custom->cells().begin(), custom->cells().end());
  }
  for (const Equation& equation : model.equations) {
    for (const Equation::Term term : equation.terms) ruled.push_back(term.cell);
  }
  // Of two cells that are linked or must differ, one is enough: its digit narrows the other.
  const auto cover = [&](int a, int b) {
    if (std::ranges::count(ruled, a) + std::ranges::count(ruled, b) == 0) ruled.push_back(a);
  };
  for (const Link& link : model.links) cover(link.first, link.second);
  for (int cell = 0; cell < kCells; ++cell) {
    for (const int peer : model.peers[cell]) {
      if (!are_peers(cell, peer)) cover(cell, peer);
    }
  }
  ruled = each_once(ruled);
  return ruled.size() <= kMostRuled ? std::optional(ruled) : std::nullopt;
}

Count count_around(const Cells& ruled, const Variant& puzzle, std::uint64_t limit, Purse& purse) {
  const Model model = model_of(puzzle);
  Search search(model);
  search.attend_to(ruled);
  Count total;
  const auto count_rest = [&](std::span<const std::uint8_t>) {
    const Budget share = purse.share();
    const std::uint64_t wanted = limit == 0 ? 0 : limit - total.solutions;
    const Count rest = count(marks_of(search.candidates()), wanted, share.watcher);
    total = {total.solutions + rest.solutions, rest.limit_reached};
    return share.watcher(rest.solutions) && !rest.limit_reached;
  };
  search.run(puzzle.candidates, count_rest, [&](auto guesses) { return purse.spend(guesses); });
  return total;
}

}  // namespace nonet::variant

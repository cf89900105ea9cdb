#include "variant/engine/onlookers.hpp"

#include <algorithm>

#include "grid/bits.hpp"

namespace nonet::variant {

Onlookers::Onlookers(const Cells& cells, const Model& model) {
  std::vector<Mask> seen(model.candidates.size());
  for (int i = 0; i < std::ssize(cells); ++i) {
    for (const int peer : model.peers[cells[i]]) seen[peer] |= Mask{1} << i;
  }
  for (const int cell : cells) seen[cell] = 0;
  std::vector<std::pair<Mask, int>> views;
  for (int cell = 0; cell < std::ssize(seen); ++cell) {
    if (several(seen[cell])) views.emplace_back(seen[cell], cell);
  }
  std::ranges::sort(views);
  for (std::size_t begin = 0, end = 0; begin < views.size(); begin = end) {
    while (end < views.size() && views[end].first == views[begin].first) ++end;
    const Mask unseen = up_to(static_cast<int>(cells.size())) & ~views[begin].first;
    groups_.push_back(count_of(unseen));
    for (const int i : bits_of(unseen)) groups_.push_back(cells[i]);
    groups_.push_back(end - begin);
    for (std::size_t i = begin; i < end; ++i) groups_.push_back(views[i].second);
  }
}

void Onlookers::narrow(Board& board, Mask required) const {
  if (required == 0) return;
  for (const std::uint16_t *at = groups_.data(), *end = at + groups_.size(); at != end;) {
    Mask elsewhere = 0;
    for (int left = *at++; left > 0; --left) elsewhere |= board[*at++];
    const int onlookers = *at++;
    if (const Mask locked = required & ~elsewhere; locked != 0) {
      Mask there = 0;  // Mostly they have lost those digits already, and looking is cheaper.
      for (int i = 0; i < onlookers; ++i) there |= board[at[i]];
      for (int i = 0; (there & locked) != 0 && i < onlookers; ++i) board.remove(at[i], locked);
    }
    at += onlookers;
  }
}

}  // namespace nonet::variant

#include "variant/engine/propagator.hpp"

#include <algorithm>
#include <utility>

#include "grid/bits.hpp"

namespace nonet::variant {

Propagator::Propagator(const Model& model)
    : model_(model),
      ties_(ties_of(model)),
      neighbours_(model.candidates.size()),
      watchers_(model.candidates.size()),
      // `settle` notes each cell once, and every other change removes a candidate.
      changes_(std::make_unique_for_overwrite<Board::Change[]>(
          model.candidates.size() * (model.size + 1) + 1)) {
  for (const Tie& tie : ties_) {
    neighbours_[tie.first].push_back({tie.second, tie.forward.get()});
    neighbours_[tie.second].push_back({tie.first, tie.backward.get()});
  }
}

void Propagator::add(const Constraints& constraints, bool optional) {
  for (const auto& constraint : constraints) place({constraint, optional});
}

void Propagator::place(Entry entry) {
  const Cost given = entry.constraint->cost();
  const auto cost = static_cast<int>(entry.is_idle() ? Cost::steep : given);
  const int slot = counts_[cost]++ % kSlotsInWord;
  for (const int cell : entry.constraint->cells())
    watchers_[cell][cost] |= std::uint64_t{1} << slot;
  slots_[cost][slot].push_back(std::move(entry));
}

void Propagator::drop_idle() {
  const auto before = std::exchange(slots_, {});
  counts_ = {};
  std::ranges::fill(watchers_, Slots{});
  for (const auto& word : before) {
    for (const std::vector<Entry>& slot : word) {
      for (const Entry& entry : slot) {
        if (!entry.optional || !entry.is_idle()) place(entry);
      }
    }
  }
}

bool Propagator::settle(Mask* cells) {
  Board board = {cells, changes_.get()};
  for (int cell = 0; cell < std::ssize(watchers_); ++cell) {
    *board.next_change++ = {cell, cells[cell]};
  }
  return run(board, {});
}

bool Propagator::settle_after(Mask* cells, int cell, Mask digits) {
  Board board = {cells, changes_.get()};
  board.keep(cell, digits);
  return run(board, {});
}

// Narrows the neighbours of each changed cell, takes each new single from its peers, and notes
// which constraints must look again.
inline bool Propagator::follow_changes(Board& board, Slots& due) {
  Board local = board;
  for (const Board::Change* change = changes_.get(); change != local.next_change; ++change) {
    const auto [cell, left] = *change;
    for (int cost = 0; cost < kCosts; ++cost) due[cost] |= watchers_[cell][cost];
    if (left == 0) return false;
    for (const auto [other, partners] : neighbours_[cell]) local.keep(other, (*partners)(left));
    if (several(left)) continue;
    for (const int peer : model_.peers[cell]) local.remove(peer, left);
  }
  board.next_change = changes_.get();
  return true;
}

bool Propagator::run(Board board, Slots due) {
  if (!follow_changes(board, due)) return false;
  for (int cost = 0; cost < kCosts;) {
    if (due[cost] == 0) {
      ++cost;
      continue;
    }
    for (const int slot : bits_of(due[cost])) {
      due[cost] &= ~(std::uint64_t{1} << slot);
      for (Entry& entry : slots_[cost][slot]) {
        const bool holds = entry.constraint->narrow(board);
        ++entry.runs;
        if (holds && board.next_change == changes_.get()) continue;
        ++entry.finds;
        if (!holds || !follow_changes(board, due)) return false;
      }
    }
    cost = 0;
  }
  return true;
}

}  // namespace nonet::variant

// Forwards, from a supposition to whatever follows.
#include "variant/reason/supposition.hpp"

#include <algorithm>
#include <utility>

namespace nonet::reason {

Supposition::Supposition(const Board& board, Facts& facts)
    : board_(board),
      book_(board.book),
      facts_(facts),
      causes_(book_.area * book_.size),
      house_rounds_(book_.houses.size()) {}

bool Supposition::fails(Candidate assumed, int rounds) {
  cells_ = board_.position.candidates;
  filled_by_.assign(book_.area, -1);
  statement_rounds_.resize(facts_.statements.size());
  trail_.clear();
  changed_.clear();
  const int first_round = round_ + 1;
  fill({Why::assumed, assumed});
  for (; rounds > 0 && !has_failed() && !has_stalled(); --rounds) {
    run_round();
    // Locked candidates are dear to find and to follow, so they wait until nothing else is left.
    for (int house = 0; house < std::ssize(book_.houses) && has_stalled(); ++house) {
      if (house_rounds_[house] >= first_round && !has_failed()) scan_locked(house);
    }
  }
  return has_failed();
}

// The last inference is the cause.
void Supposition::remove(int cell, Mask digits) {
  digits &= cells_[cell];
  if (digits == 0 || has_failed()) return;
  const int cause = static_cast<int>(trail_.size()) - 1;
  for (const int bit : bits_of(digits)) causes_[cell * book_.size + bit] = cause;
  changed_.push_back(cell);
  if ((cells_[cell] &= ~digits) == 0) trail_.push_back({Why::empty_cell, {cell, 0}});
}

void Supposition::fill(Inference inference) {
  const auto [cell, digit] = inference.candidate;
  filled_by_[cell] = static_cast<int>(trail_.size());
  trail_.push_back(inference);
  remove(cell, ~only(digit));
  for (const int peer : book_.peers[cell]) {
    if ((cells_[peer] & only(digit)) != 0) remove(peer, only(digit));
  }
}

void Supposition::run_round() {
  std::swap(due_, changed_);
  changed_.clear();
  ++round_;
  for (const int cell : due_) {
    if (has_failed()) return;
    if (several(cells_[cell]) || is_filled(cell)) continue;
    fill({Why::last_candidate, {cell, lowest(cells_[cell])}});
  }
  for (const int cell : due_) {
    for (const int house : book_.houses_at[cell]) {
      if (std::exchange(house_rounds_[house], round_) != round_ && !has_failed()) scan_house(house);
    }
  }
  for (const int cell : due_) {
    for (const int statement : facts_.statements_at[cell]) {
      if (std::exchange(statement_rounds_[statement], round_) == round_ || has_failed()) continue;
      if (facts_.suits_a_chain(statement)) scan_statement(statement);
    }
  }
}

void Supposition::scan_house(int house) {
  const Cells& cells = book_.houses[house];
  Mask once = 0;
  Mask twice = 0;
  Mask decided = 0;
  for (const int cell : cells) {
    twice |= once & cells_[cell];
    once |= cells_[cell];
    decided |= several(cells_[cell]) ? 0 : cells_[cell];
  }
  if (const Mask missing = up_to(book_.size) & ~once; missing != 0) {
    return trail_.push_back({Why::no_place, {0, lowest(missing)}, house});
  }
  for (const int bit : bits_of(once & ~twice & ~decided)) {
    for (const int cell : cells) {
      if ((cells_[cell] >> bit & 1) == 0 || has_failed()) continue;
      fill({Why::last_place, {cell, bit + 1}, house});
    }
  }
}

void Supposition::scan_locked(int house) {
  constexpr int kMostPlaces = 3;
  const Cells& cells = book_.houses[house];
  Mask lessened = 0;
  for (const int cell : cells) lessened |= board_.marks(cell) & ~cells_[cell];
  for (const int bit : bits_of(lessened)) {
    due_.clear();
    for (const int cell : cells) {
      if ((cells_[cell] >> bit & 1) != 0) due_.push_back(cell);
    }
    if (due_.size() < 2 || due_.size() > kMostPlaces) continue;
    for (const int peer : book_.peers[due_[0]]) {
      if ((cells_[peer] >> bit & 1) == 0 || !book_.sees_all(peer, due_)) continue;
      if (has_failed()) return;
      trail_.push_back({Why::locked, {peer, bit + 1}, house});
      remove(peer, only(bit + 1));
    }
  }
}

void Supposition::scan_statement(int statement) {
  const Statement& own = facts_.statements[statement];
  if (!facts_.narrower.narrow(own, cells_)) {
    return trail_.push_back({Why::broken_statement, {}, statement});
  }
  const std::size_t before = trail_.size();
  for (std::size_t i = 0; i < own.fact.cells.size(); ++i) {
    const int cell = own.fact.cells[i];
    if (facts_.narrower.left[i] == cells_[cell]) continue;
    if (trail_.size() == before) trail_.push_back({Why::statement, {}, statement});
    remove(cell, ~facts_.narrower.left[i]);
  }
}

}  // namespace nonet::reason

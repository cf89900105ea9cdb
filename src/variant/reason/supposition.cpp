// Forwards, from a supposition to whatever follows.
#include "variant/reason/supposition.hpp"

#include <algorithm>
#include <utility>

#include "variant/reason/tally.hpp"

namespace nonet::reason {

Supposition::Supposition(const Board& board, Facts& facts)
    : board_(board),
      book_(board.book),
      facts_(facts),
      causes_(book_.area * book_.size),
      house_rounds_(book_.houses.size()),
      shared_at_(book_.area * book_.area) {}

bool Supposition::fails(Candidate assumed, int rounds) {
  cells_ = board_.position.candidates;
  filled_by_.assign(book_.area, -1);
  statement_rounds_.resize(facts_.statements.size());
  trail_.clear();
  changed_.clear();
  looked_at_ = round_;
  fill({Why::assumed, assumed});
  for (int round = 0; round < rounds && !has_failed() && !has_stalled(); ++round) {
    run_round();
    if (has_stalled() && round + 1 < rounds) look_closer(rounds >= kRoundsForRequiredDigits);
  }
  // A round may have been the last before there was time to look closer.
  has_ended_ = has_stalled() && looked_at_ == round_ && rounds >= kRoundsForRequiredDigits;
  return has_failed();
}

// The last inference is the cause.
void Supposition::remove(int cell, Mask digits) {
  digits &= cells_[cell];
  if (digits == 0 || has_failed()) return;
  const int cause = static_cast<int>(trail_.size()) - 1;
  for (const int bit : bits_of(digits)) causes_[cell * book_.size + bit] = cause;
  changed_.push_back(cell);
  cells_[cell] &= ~digits;
  if (cells_[cell] == 0) trail_.push_back({Why::empty_cell, {cell, 0}});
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

// These are dear to find and to follow, so they wait until nothing else is left.
void Supposition::look_closer(bool for_required_digits) {
  const int since = std::exchange(looked_at_, round_);
  for (int house = 0; house < std::ssize(book_.houses) && !has_failed(); ++house) {
    if (house_rounds_[house] > since) scan_locked(house);
  }
  for (int i = 0; for_required_digits && i < std::ssize(statement_rounds_) && !has_failed(); ++i) {
    if (statement_rounds_[i] > since && facts_.suits_a_chain(i)) scan_required(i);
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

const Cells& Supposition::peers_of_both(int a, int b) {
  int& place = shared_at_[a * book_.area + b];
  if (place == 0) {
    Cells& shared = shared_peers_.emplace_back(book_.peers[a]);
    std::erase_if(shared, [&](int peer) { return !book_.sees(b, peer); });
    place = static_cast<int>(shared_peers_.size());
  }
  return shared_peers_[place - 1];
}

// Calls `found` with each candidate that sees all the places for its digit in some cells, if those
// are two or three. It goes on with that digit for as long as `found` returns true.
void Supposition::for_each_onlooker(const Cells& cells, bool only_lessened, const auto& found) {
  Tally tally;
  Mask lessened = only_lessened ? 0 : ~Mask{0};
  Mask decided = 0;
  for (const int cell : cells) {
    tally.add(cells_[cell]);
    lessened |= board_.marks(cell) & ~cells_[cell];
    decided |= several(cells_[cell]) ? 0 : cells_[cell];
  }
  for (const int bit : bits_of(lessened & tally.twice & ~tally.more & ~decided)) {
    due_.clear();
    for (const int cell : cells) {
      if ((cells_[cell] >> bit & 1) != 0) due_.push_back(cell);
    }
    if (due_.empty()) continue;
    for (const int peer : peers_of_both(due_.front(), due_.back())) {
      if ((cells_[peer] >> bit & 1) == 0 || !book_.sees_all(peer, due_)) continue;
      if (has_failed() || !found(Candidate{peer, bit + 1})) break;
    }
  }
}

void Supposition::scan_locked(int house) {
  for_each_onlooker(book_.houses[house], true, [&](Candidate onlooker) {
    trail_.push_back({Why::locked, onlooker, house});
    remove(onlooker.cell, only(onlooker.digit));
    return true;
  });
}

void Supposition::scan_required(int statement) {
  const Statement& own = facts_.statements[statement];
  for_each_onlooker(own.fact.cells, false, [&](Candidate onlooker) {
    if (facts_.narrower.narrow_if(onlooker, own, cells_)) return false;
    trail_.push_back({Why::required, onlooker, statement});
    remove(onlooker.cell, only(onlooker.digit));
    return true;
  });
}

void Supposition::scan_statement(int statement) {
  const Statement& own = facts_.statements[statement];
  std::uint64_t print = statement + 1;
  for (const int cell : own.fact.cells)
    print = (print ^ print >> 29 ^ std::uint64_t{cells_[cell]} << 32) * 0x9E37'79B9'7F4A'7C15;
  std::uint64_t& fruitless = fruitless_[print >> (64 - kFruitlessBits)];
  if (fruitless == print) return;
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
  if (trail_.size() == before) fruitless = print;
}

}  // namespace nonet::reason

#include "variant/reason/board.hpp"

#include <utility>

namespace nonet::reason {

Board::Board(const Rulebook& rules, VariantPosition start)
    : book(rules), position(std::move(start)), unread(book.houses.size(), ~0U), marks_(book.area) {
  for (int cell = 0; cell < book.area; ++cell) {
    if (is_open(cell)) continue;
    const Mask digit = only(position.placed[cell]);
    for (const int peer : book.peers[cell]) position.candidates[peer] &= ~digit;
  }
  for (int cell = 0; cell < book.area; ++cell) {
    broken |= position.candidates[cell] == 0;
    if (!is_open(cell)) continue;
    marks_[cell] = position.candidates[cell];
    ++open;
  }
}

void Board::apply(const Step& step) {
  for (const auto [cell, digit] : step.eliminations) remove(cell, only(digit));
  for (const auto [cell, digit] : step.placements) {
    position.placed[cell] = digit;
    position.candidates[cell] = only(digit);
    marks_[cell] = 0;
    --open;
    touch(cell);
    for (const int peer : book.peers[cell]) remove(peer, only(digit));
  }
}

void Board::remove(int cell, Mask digits) {
  if ((marks_[cell] & digits) == 0) return;
  position.candidates[cell] = marks_[cell] &= ~digits;
  broken |= marks_[cell] == 0;
  touch(cell);
}

void Board::touch(int cell) {
  if (!changed.empty() && changed.back() == cell) return;
  changed.push_back(cell);
  for (const int house : book.houses_at[cell]) unread[house] = ~0U;
}

HouseMasks Board::places(int house) const {
  HouseMasks places{};
  for (int i = 0; i < book.size; ++i) {
    for (const int bit : bits_of(marks_[book.houses[house][i]])) places[bit] |= Mask{1} << i;
  }
  return places;
}

Cells Board::cells_at(int house, Mask places) const {
  Cells cells;
  cells.reserve(count_of(places));
  for (const int i : bits_of(places)) cells.push_back(book.houses[house][i]);
  return cells;
}

std::vector<Candidate> Board::marks_in(const Cells& cells, Mask digits) const {
  std::vector<Candidate> marks;
  for (const int cell : cells) {
    for (const int bit : bits_of(marks_[cell] & digits)) marks.push_back({cell, bit + 1});
  }
  return marks;
}

std::vector<Candidate> Board::marks_seeing(const Cells& cells, int digit) const {
  std::vector<Candidate> marks;
  for (const int peer : book.peers[cells[0]]) {
    if (has(peer, digit) && book.sees_all(peer, cells)) marks.push_back({peer, digit});
  }
  return marks;
}

}  // namespace nonet::reason

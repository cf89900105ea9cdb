#include "read/text/pairing.hpp"

#include <algorithm>

#include "read/text/symbols.hpp"

namespace nonet::text {
namespace {

bool is_answer_to(const Draft& answer, const Draft& puzzle) {
  return answer.label == Label::answer && answer.kind == Kind::puzzle && !answer.answer &&
         puzzle.kind == Kind::puzzle && is_meant_to_solve(answer.grid, puzzle.grid);
}

}  // namespace

bool is_nearly_full(const Grid& grid) { return grid.givens() >= kNearlyAllCells; }

bool is_meant_to_solve(const Grid& answer, const Grid& puzzle) {
  int kept = 0;
  for (int cell = 0; cell < kCells; ++cell)
    kept += puzzle[cell] != 0 && puzzle[cell] == answer[cell];
  return is_nearly_full(answer) && answer.givens() > puzzle.givens() && 2 * kept >= puzzle.givens();
}

bool are_compatible(const Grid& a, const Grid& b) {
  return std::ranges::equal(a.cells, b.cells, [](int x, int y) { return x == y || x * y == 0; });
}

void Pairing::add(Draft& next) {
  if (next.label == Label::none) next.label = expected_;
  expected_ = Label::none;
  if (open_ && belongs_to_last(next)) {
    if (next.label == Label::answer && !last_.answer) last_.answer = next.grid;
    last_.text += next.text;
    return;
  }
  if (held_ && !next.answer && is_answer_to(last_, next)) {
    next.answer = last_.grid;
    next.text.insert(0, last_.text);
    held_ = false;
  }
  release();
  std::swap(last_, next);
  held_ = open_ = true;
}

bool Pairing::belongs_to_last(const Draft& next) const {
  if (next.label != Label::section) return is_answer_to(next, last_);
  // Each program has its own way to draw pencil marks, and a section of them need not be readable.
  if (next.kind != Kind::puzzle || next.marks) return next.marks || next.layout != Layout::line;
  return last_.kind != Kind::puzzle || are_compatible(next.grid, last_.grid) ||
         is_nearly_full(next.grid);
}

void Pairing::pause() {
  const bool awaits_its_puzzle = last_.label == Label::answer && is_nearly_full(last_.grid);
  if (!awaits_its_puzzle) release();
}

void Pairing::finish() {
  release();
  open_ = false;
}

void Pairing::release() {
  if (std::exchange(held_, false)) sink_(last_);
}

}  // namespace nonet::text

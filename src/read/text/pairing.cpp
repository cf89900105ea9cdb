#include "read/text/pairing.hpp"

#include <utility>

#include "read/text/cells.hpp"
#include "read/text/field.hpp"
#include "read/text/harmless.hpp"

namespace nonet::read {
namespace {

bool is_answer_to(const Record& answer, const Record& puzzle) {
  return answer.is_puzzle() && !answer.has_answer() && is_plain(answer.puzzle) &&
         puzzle.is_puzzle() && is_meant_to_solve(answer.puzzle.givens(), puzzle.puzzle.givens());
}

// Each program has its own way to draw pencil marks, and a section of them need not be readable.
bool is_section_of(const Record& section, const Record& puzzle) {
  if (!section.is_puzzle()) return section.notation.layout != Layout::line;
  if (!puzzle.is_puzzle() || has_pencil_marks(section.puzzle)) return true;
  const Digits digits = section.puzzle.givens();
  return section.puzzle.size == puzzle.puzzle.size &&
         (are_compatible(digits, puzzle.puzzle.givens()) || is_nearly_full(digits));
}

bool is_map(const Record& record) {
  return record.is_puzzle() && is_map_of_regions(record.puzzle.givens());
}

}  // namespace

void Pairing::add(Record& next) {
  const Label label = std::exchange(expected_, Label::none);
  if (open_ && join_to_last(next, label)) {
    last_.text += next.text;
    answers_follow_ |= label == Label::answer;
    return;
  }
  if (answers_follow_ && open_ && label == Label::answer && next.is_puzzle() &&
      is_nearly_full(next.puzzle.givens()) && !next.has_answer()) {
    if (!last_.is_puzzle()) {
      last_.text += next.text;
      return;
    }
    if (last_.has_answer()) next.fail("there is a solution, but no puzzle before it");
  }
  if (held_ && next.is_puzzle() && last_.is_puzzle() && is_map(next) != is_map(last_)) {
    last_.text += next.text;
    return last_.fail(std::string(kHasMap));
  }
  if (held_ && last_label_ == Label::answer && !next.has_answer() && is_answer_to(last_, next)) {
    next.answer = last_.puzzle.givens();
    next.text.insert(0, last_.text);
    held_ = false;
  }
  release();
  std::swap(last_, next);
  last_label_ = label;
  held_ = open_ = true;
}

bool Pairing::join_to_last(const Record& next, Label label) {
  if (label == Label::none) return false;
  if (!(label == Label::answer ? is_answer_to(next, last_) : is_section_of(next, last_)))
    return false;
  if (label == Label::state && !next.is_puzzle()) {
    last_.progress.spoil("the [State] section: " + next.fault(), next.line);
  } else if (next.is_puzzle() && next.puzzle.size == last_.puzzle.size) {
    if (label == Label::state) {
      last_.progress.entries = next.puzzle.givens();
    } else if (label == Label::marks) {
      last_.progress.marks = next.puzzle.candidates;
    } else {
      add_answer(next.puzzle.givens(), last_);
    }
  }
  return true;
}

void Pairing::pause() {
  const bool awaits_its_puzzle =
      last_label_ == Label::answer && is_nearly_full(last_.puzzle.givens());
  if (awaits_its_puzzle || !std::exchange(held_, false)) return;
  Record copy = last_;
  sink_(copy);
}

void Pairing::finish() {
  release();
  open_ = false;
}

void Pairing::release() {
  if (std::exchange(held_, false)) sink_(last_);
}

}  // namespace nonet::read
